find_package(Boost 1.74 REQUIRED CONFIG)
find_package(yaml-cpp 0.7 REQUIRED)

areacast_layer(yaml USES areacast::rules HIDES Boost::headers yaml-cpp)
