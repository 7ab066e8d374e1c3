areacast_tests(files areacast::files)

add_subdirectory(schema)
