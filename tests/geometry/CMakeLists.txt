find_package(hwy 1.0 REQUIRED)

areacast_tests(geometry areacast::geometry areacast::reference hwy::hwy)

# The property tests alone, optimised for a long run.
add_executable(test-geometry-long EXCLUDE_FROM_ALL laws_test.cpp reference_test.cpp)
target_link_libraries(test-geometry-long PRIVATE areacast_test_main areacast::geometry areacast::reference hwy::hwy)
target_compile_options(test-geometry-long PRIVATE -O2)
