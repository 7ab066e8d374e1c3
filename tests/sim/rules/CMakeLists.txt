areacast_tests(rules areacast::rules)
