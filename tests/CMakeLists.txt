find_package(doctest REQUIRED)

add_library(areacast_test_main OBJECT main.cpp)
target_link_libraries(areacast_test_main PUBLIC doctest::doctest)
target_compile_options(areacast_test_main PRIVATE -O0)

# areacast_tests(NAME libraries...) makes the program test-NAME from the sources in the current folder.
function(areacast_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(test-${name} ${sources})
  target_link_libraries(test-${name} PRIVATE areacast_test_main ${ARGN})
  target_compile_definitions(test-${name} PRIVATE AREACAST_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  areacast_compile(test-${name} 0)  # tests take longer to compile than to run
  add_test(NAME ${name} COMMAND test-${name})
endfunction()

foreach(folder structure reference geometry sim/dice sim/rules sim/study sim/play sim/files/maps sim/files render cli bench fuzz)
  add_subdirectory(${folder})
endforeach()
