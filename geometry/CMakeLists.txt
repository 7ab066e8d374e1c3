find_package(Boost 1.74 REQUIRED CONFIG)
find_package(hwy 1.0 REQUIRED)

areacast_layer(geometry OPTIMISE 3 FOLDERS core board bodies paths shapes areas cells
               USES Eigen3::Eigen HIDES $<BUILD_INTERFACE:Boost::headers> hwy::hwy)

# Each of Highway's sources includes itself again for each kind of processor.
set(vector_code board/segment_scan.cpp cells/cell_filter.cpp cells/ray_trace.cpp cells/touch_rule.cpp)
set_source_files_properties(${vector_code} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT CMAKE_BUILD_TYPE STREQUAL "Release")
  # Unoptimised, GCC cannot compile their pragmas after a precompiled header.
  set_source_files_properties(${vector_code} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endif()
# SSSE3 serves only processors from before 2009, which take the plain code. The other kinds here have vectors whose
# size is not known until the program runs, so a struct cannot hold one.
target_compile_definitions(areacast_geometry PRIVATE
                           "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
