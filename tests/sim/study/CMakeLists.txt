areacast_tests(study areacast::files)

add_executable(bench-study EXCLUDE_FROM_ALL bench/runs.cpp bench/scaling.cpp bench/study.cpp
                                            ${PROJECT_SOURCE_DIR}/tests/bench/maps.cpp)
target_link_libraries(bench-study PRIVATE areacast::files)
