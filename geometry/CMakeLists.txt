find_package(Boost 1.74 REQUIRED CONFIG)
find_package(hwy 1.0 REQUIRED)

areacast_layer(geometry USES Eigen3::Eigen HIDES $<BUILD_INTERFACE:Boost::headers> hwy::hwy)
