find_package(Boost 1.74 REQUIRED CONFIG)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(nlohmann_json 3.11 REQUIRED)
pkg_check_modules(areacast_codecs REQUIRED IMPORTED_TARGET libpng libturbojpeg libwebp)

areacast_layer(maps OPTIMISE 1 FOLDERS core images foundry plans
               USES areacast::yaml HIDES $<BUILD_INTERFACE:Boost::headers> ICU::uc
               nlohmann_json::nlohmann_json PkgConfig::areacast_codecs)
