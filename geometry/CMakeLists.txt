find_package(Boost 1.74 REQUIRED CONFIG)
find_package(hwy 1.0 REQUIRED)

# Highway switches target with pragmas, which GCC cannot compile unoptimised after a precompiled header.
set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)

areacast_layer(geometry OPTIMISE 3 FOLDERS core board bodies paths shapes areas cells
               USES Eigen3::Eigen HIDES $<BUILD_INTERFACE:Boost::headers> hwy::hwy)

# Each of Highway's sources includes itself again for each kind of processor.
set_source_files_properties(board/segment_scan.cpp cells/cell_filter.cpp cells/ray_trace.cpp cells/touch_rule.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Each kind takes some five seconds to compile, and this one serves only processors from before 2009. They get the
# plain code.
target_compile_definitions(areacast_geometry PRIVATE HWY_DISABLED_TARGETS=HWY_SSSE3)
