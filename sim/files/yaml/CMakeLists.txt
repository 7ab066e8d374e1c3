find_package(Boost 1.74 REQUIRED CONFIG)
find_package(yaml-cpp 0.7 REQUIRED)

set(yaml yaml-cpp::yaml-cpp)
if(yaml-cpp_VERSION VERSION_LESS 0.8)
  set(yaml yaml-cpp)
endif()

areacast_layer(yaml OPTIMISE 1 USES areacast::rules HIDES $<BUILD_INTERFACE:Boost::headers> ${yaml})
