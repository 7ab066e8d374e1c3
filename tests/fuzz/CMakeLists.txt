# Every build compiles the fuzz targets, so that they keep up with the code. Only one whose flags hold
# -fsanitize=fuzzer-no-link can link them; scripts/stress.sh makes such a build.
function(areacast_fuzzer name)
  add_library(fuzz_${name} OBJECT ${name}.cpp)
  target_link_libraries(fuzz_${name} PUBLIC ${ARGN})
  if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(fuzz-${name} $<TARGET_OBJECTS:fuzz_mutations>)
    target_link_libraries(fuzz-${name} PRIVATE fuzz_${name})
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  endif()
endfunction()

add_library(fuzz_mutations OBJECT mutations.cpp)
target_include_directories(fuzz_mutations PRIVATE ${PROJECT_SOURCE_DIR})

areacast_fuzzer(expression areacast::dice)
areacast_fuzzer(scenario areacast::files)
foreach(map sketch uvtt foundry)
  areacast_fuzzer(${map} areacast::maps)
endforeach()
