find_package(Boost 1.74 REQUIRED CONFIG)

# It takes only plain records from the kernel's headers.
areacast_layer(reference USES areacast::geometry HIDES Boost::headers)
