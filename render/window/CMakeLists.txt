if(NOT AREACAST_WINDOW)
  return()
endif()

add_subdirectory(tools)

set(OpenGL_GL_PREFERENCE GLVND)
find_package(OpenGL REQUIRED)
find_package(SFML 2.5 REQUIRED COMPONENTS graphics)
find_package(X11 REQUIRED)
find_package(Fontconfig REQUIRED)
find_package(Freetype REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)

areacast_layer(window USES areacast::tools sfml-graphics
               HIDES PkgConfig::imgui Freetype::Freetype Fontconfig::Fontconfig OpenGL::GL X11::X11)
