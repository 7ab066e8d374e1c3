cmake_minimum_required(VERSION 4.4)
project(areacast VERSION 0.2.0 DESCRIPTION "Tabletop combat geometry simulator" LANGUAGES CXX)

option(AREACAST_TESTS "Build the tests" ON)
option(AREACAST_BENCHMARKS "Build the benchmarks, which need Embree" OFF)
option(AREACAST_WINDOW "Build the window, which needs SFML and Dear ImGui" ON)
option(CMAKE_UNITY_BUILD "Compile the sources of each layer as one unit" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(GNUInstallDirs)
include(cmake/compiler.cmake)
include(cmake/layers.cmake)

find_package(Eigen3 REQUIRED NO_MODULE)
find_package(fmt 9 REQUIRED)
find_package(PkgConfig REQUIRED)
enable_testing()

# Lowest first: a layer can use only those before it.
foreach(layer geometry sim/dice sim/rules sim/study sim/play sim/files/yaml sim/files/maps sim/files
              render/scene render/export render/window cli)
  add_subdirectory(${layer})
endforeach()

include(cmake/install.cmake)
include(cmake/debian.cmake)

if(AREACAST_TESTS)
  add_subdirectory(tests)
  add_subdirectory(examples)
endif()
