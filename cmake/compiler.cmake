# Fused multiply-adds would make results differ between machines.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wold-style-cast -Wnon-virtual-dtor -Wno-missing-field-initializers)

# Warnings are errors with the compiler that the code is kept clean on, so a newer one's cannot stop a build.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  option(CMAKE_COMPILE_WARNING_AS_ERROR "Make warnings errors" ON)
  add_compile_options(-Wno-restrict)  # g++ 12 gives this for sound uses of std::string
endif()

# A compiler cache gets few hits with a precompiled header, so a build that has a launcher goes without.
if(NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
  # Pango brings -pthread to one layer, and the header serves only files that have the flags it was made with.
  add_compile_options(-pthread -Wno-error=invalid-pch)
  file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
  add_library(areacast_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
  target_link_libraries(areacast_precompiled PUBLIC Eigen3::Eigen fmt::fmt)
  target_precompile_headers(
    areacast_precompiled PRIVATE <Eigen/Core> <fmt/format.h> <algorithm> <filesystem> <functional> <map>
    <memory> <numbers> <optional> <ranges> <set> <span> <string> <variant> <vector>)
endif()

# areacast_precompile(TARGET): the target shares the one precompiled header, if there is one.
function(areacast_precompile target)
  if(TARGET areacast_precompiled)
    target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:Eigen3::Eigen> $<BUILD_INTERFACE:fmt::fmt>)
    target_precompile_headers(${target} REUSE_FROM areacast_precompiled)
  endif()
endfunction()
