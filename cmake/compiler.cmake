# Clang is for the sanitizers and the fuzzers, and takes GCC 16's standard library.
if(NOT (CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 16)
   AND NOT (CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22))
  message(FATAL_ERROR "areacast needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_ID} "
                      "${CMAKE_CXX_COMPILER_VERSION}. docs/install.md says how to get it.")
endif()

# Fused multiply-adds would make results differ between machines.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wold-style-cast -Wnon-virtual-dtor -Wno-missing-field-initializers)
# Warnings are errors with the compiler that the code is kept clean on, so a newer one's cannot stop a build.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 17)
  option(CMAKE_COMPILE_WARNING_AS_ERROR "Make warnings errors" ON)
endif()
# Clang gives these two warnings for Debian's doctest. .clang-tidy has them too.
add_compile_options("$<$<CXX_COMPILER_ID:Clang>:-Wno-c2y-extensions;-Wno-cpp>")
# Debian's Boost would otherwise use std::unary_function, which left the standard in C++17.
add_compile_definitions(BOOST_NO_CXX98_FUNCTION_BASE)
# GCC collects no garbage until it holds a gigabyte, which compiles a large unit some 4% sooner.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1048576>)
# Pango brings this flag to one layer, and a precompiled header serves only files that have its own flags.
add_compile_options(-pthread)

# areacast_compile(TARGET LEVEL)
#
# Optimises a release build of the target at -OLEVEL, and gives it the precompiled header of that level. Its
# sources are compiled as one unit, so the templates that they share are instantiated once.
function(areacast_compile target level)
  set(optimise $<$<CONFIG:Release>:-O${level}>)
  set(libraries $<BUILD_INTERFACE:Eigen3::Eigen> $<BUILD_INTERFACE:fmt::fmt>)
  target_compile_options(${target} PRIVATE ${optimise})
  target_link_libraries(${target} PRIVATE ${libraries})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
  if(CMAKE_DISABLE_PRECOMPILE_HEADERS)
    return()
  endif()

  set(header areacast_precompiled_${level})
  if(NOT TARGET ${header})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
    add_library(${header} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/precompiled.cpp)
    target_compile_options(${header} PRIVATE ${optimise})
    target_link_libraries(${header} PRIVATE ${libraries})
    set_target_properties(${header} PROPERTIES UNITY_BUILD OFF)
    target_precompile_headers(
      ${header} PRIVATE <Eigen/Core> <fmt/format.h> <algorithm> <chrono> <expected> <filesystem> <functional>
      <map> <memory> <numbers> <optional> <ranges> <set> <span> <string> <variant> <vector>)
  endif()
  target_precompile_headers(${target} REUSE_FROM ${header})
endfunction()
