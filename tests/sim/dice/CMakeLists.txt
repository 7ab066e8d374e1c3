areacast_tests(dice areacast::dice)
