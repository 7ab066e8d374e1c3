areacast_tests(study areacast::files)
