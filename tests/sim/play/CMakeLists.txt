areacast_tests(play areacast::files)
