find_package(hwy 1.0 REQUIRED)

areacast_tests(geometry areacast::geometry areacast::reference hwy::hwy)
