find_package(Boost 1.74 REQUIRED CONFIG)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(image_headers REQUIRED IMPORTED_TARGET libwebp stb)

areacast_layer(maps USES areacast::yaml HIDES Boost::headers ICU::uc nlohmann_json::nlohmann_json
               PkgConfig::image_headers)
