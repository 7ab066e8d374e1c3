# Fused multiply-adds would make results differ between machines.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wold-style-cast -Wnon-virtual-dtor -Wno-missing-field-initializers)
set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)  # g++ 12 gives this for sound uses of std::string
endif()

# areacast_layer(NAME [USES public libraries] [HIDES private libraries])
#
# Makes the library areacast::NAME from the sources in the current folder. A layer links only the layers
# that it names, so a call against the order of the layers does not link.
function(areacast_layer name)
  cmake_parse_arguments(layer "" "" "USES;HIDES" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(areacast_${name} STATIC ${sources})
  add_library(areacast::${name} ALIAS areacast_${name})
  target_include_directories(areacast_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(areacast_${name} PUBLIC ${layer_USES} PRIVATE ${layer_HIDES})
endfunction()
