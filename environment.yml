# The compiler and the libraries from conda-forge, for micromamba or mamba. See docs/install.md.
name: areacast
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx >=16
  - cmake >=4.4
  - ninja
  - pkg-config
  - sel(linux): binutils

  - cli11
  - doctest
  - eigen
  - fmt
  - icu
  - libboost-devel
  - libhwy
  - libjpeg-turbo
  - libpng
  - libwebp
  - nlohmann_json
  - pango
  - yaml-cpp
  # Pango's pkg-config files ask for these.
  - expat
  - glib
  - zlib

  # The window. ImGui's CMake package asks for Vulkan's headers.
  - imgui
  - libvulkan-headers
  - sfml >=2.5,<3
  - sel(linux): libgl-devel
  - sel(linux): xorg-xorgproto
