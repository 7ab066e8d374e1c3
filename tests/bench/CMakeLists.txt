if(NOT AREACAST_BENCHMARKS)
  return()
endif()

find_package(CLI11 2.1 REQUIRED)
find_package(embree 3.13 REQUIRED)
find_package(hwy 1.0 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(areacast-bench ${sources})
target_link_libraries(areacast-bench PRIVATE areacast::maps CLI11::CLI11 embree fmt::fmt hwy::hwy
                                             nlohmann_json::nlohmann_json)
