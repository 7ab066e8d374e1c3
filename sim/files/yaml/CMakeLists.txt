find_package(yaml-cpp 0.7 REQUIRED)

areacast_layer(yaml USES areacast::rules HIDES yaml-cpp)
