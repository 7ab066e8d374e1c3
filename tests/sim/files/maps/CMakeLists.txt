pkg_check_modules(encoders REQUIRED IMPORTED_TARGET libpng libturbojpeg)
areacast_tests(maps areacast::maps PkgConfig::encoders)

find_package(nlohmann_json 3.11 REQUIRED)
add_executable(bench-map-load EXCLUDE_FROM_ALL bench/map_load.cpp)
target_link_libraries(bench-map-load PRIVATE areacast::maps nlohmann_json::nlohmann_json)
