find_package(Boost 1.74 REQUIRED CONFIG)
find_package(hwy 1.0 REQUIRED)

areacast_layer(geometry USES Eigen3::Eigen HIDES $<BUILD_INTERFACE:Boost::headers> hwy::hwy)

# Highway's sources switch target with pragmas, which g++ 12 cannot compile unoptimised after a precompiled header.
set_source_files_properties(fan_trace.cpp rim.cpp segment_scan.cpp sieve.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
