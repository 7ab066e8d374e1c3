areacast_tests(tools areacast::tools)
