# The target `package` makes areacast_VERSION_ARCH.deb and libareacast-dev_VERSION_ARCH.deb.
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_CONTACT "The areacast authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/no_rpath.cmake)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL program library)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME areacast)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION
    "Shows what a cone, cube, cylinder, line, sphere or aura reaches on a battle\nmap, in 3D and past walls, then rolls the saves and applies the damage.")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
# DejaVu has the signs that Inter lacks, and Noto the letters of other scripts.
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS "fonts-dejavu-core, fonts-inter")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS "fonts-noto-cjk, fonts-noto-color-emoji, fonts-noto-core")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libareacast-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION
    "The headers, static libraries and CMake package of the geometry kernel and\nof the simulator. Linking them takes GCC 16 or later.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "libeigen3-dev, libhwy-dev")
# Only areacast::sim needs these.
set(CPACK_DEBIAN_LIBRARY_PACKAGE_RECOMMENDS
    "libboost-dev, libfmt-dev, libicu-dev, libpng-dev, libturbojpeg0-dev, libwebp-dev, libyaml-cpp-dev, nlohmann-json3-dev, pkg-config")

# Each package has the licence and the notice as one file, where Debian looks for it.
file(READ LICENSE licence)
file(READ NOTICE notice)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS LICENSE NOTICE)
file(WRITE ${PROJECT_BINARY_DIR}/package/copyright "${licence}\n${notice}")
install(FILES ${PROJECT_BINARY_DIR}/package/copyright TYPE DOC COMPONENT program EXCLUDE_FROM_ALL)
install(FILES ${PROJECT_BINARY_DIR}/package/copyright DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/libareacast-dev
        COMPONENT library EXCLUDE_FROM_ALL)
# These are compiled into the program, so their terms go with it.
foreach(package libstdc++6 libboost-dev libcli11-dev libeigen3-dev libfmt-dev libhwy-dev libimgui-dev nlohmann-json3-dev)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR}/third-party
          RENAME ${package} COMPONENT program EXCLUDE_FROM_ALL OPTIONAL)
endforeach()

set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
