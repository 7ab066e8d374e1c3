areacast_tests(geometry areacast::geometry)
