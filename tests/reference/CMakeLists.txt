find_package(Boost 1.74 REQUIRED CONFIG)

# It takes only plain records from the kernel's headers.
areacast_layer(reference OPTIMISE 1 USES areacast::geometry HIDES Boost::headers)
