pkg_check_modules(pangocairo REQUIRED IMPORTED_TARGET GLOBAL pangocairo)

areacast_layer(export USES areacast::scene HIDES PkgConfig::pangocairo)
