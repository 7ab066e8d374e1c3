areacast_tests(files areacast::files)
