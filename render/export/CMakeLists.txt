pkg_check_modules(pangocairo REQUIRED IMPORTED_TARGET GLOBAL pangocairo)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)
pkg_check_modules(webp REQUIRED IMPORTED_TARGET libwebp)

areacast_layer(export USES areacast::scene HIDES PkgConfig::pangocairo PkgConfig::stb PkgConfig::webp)
