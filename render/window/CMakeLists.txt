if(NOT AREACAST_WINDOW)
  return()
endif()

add_subdirectory(tools)

set(OpenGL_GL_PREFERENCE GLVND)
find_package(OpenGL REQUIRED)
find_package(SFML 2.5 REQUIRED COMPONENTS graphics)
find_package(Fontconfig REQUIRED)
find_package(Freetype REQUIRED)

# Dear ImGui has no build of its own: conda-forge describes it to CMake, and Debian to pkg-config.
find_package(imgui QUIET CONFIG GLOBAL)
if(NOT imgui_FOUND)
  pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)
  add_library(imgui::imgui ALIAS PkgConfig::imgui)
endif()

areacast_layer(window OPTIMISE 1 FOLDERS graphics panels USES areacast::tools sfml-graphics
               HIDES imgui::imgui Freetype::Freetype Fontconfig::Fontconfig OpenGL::GL)
if(UNIX AND NOT APPLE)
  find_package(X11 REQUIRED)
  target_link_libraries(areacast_window PRIVATE X11::X11)
  # Xlib makes macros of words such as None.
  set_source_files_properties(display.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
