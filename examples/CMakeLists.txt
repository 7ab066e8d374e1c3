# Each example is a project of its own. Its test installs the library, and builds the example against that.
function(areacast_example name answer)
  add_test(NAME example-${name}
           COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DEXAMPLE=${CMAKE_CURRENT_SOURCE_DIR}/${name}
                   -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/${name} "-DANSWER=${answer}" "-DWITHOUT=${ARGN}" -P
                   ${CMAKE_CURRENT_SOURCE_DIR}/try.cmake)

  # This gives editors and clang-tidy its compile command.
  add_library(example-${name} OBJECT EXCLUDE_FROM_ALL ${name}/main.cpp)
  target_link_libraries(example-${name} PRIVATE areacast::${name})
  target_include_directories(example-${name} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/include)
  add_dependencies(example-${name} areacast_headers)
endfunction()

areacast_example(geometry "52 cells 34 cells" Boost fmt ICU nlohmann_json PkgConfig yaml-cpp)
areacast_example(sim [=[["ogre"]]=])
