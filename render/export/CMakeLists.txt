pkg_check_modules(pangocairo REQUIRED IMPORTED_TARGET GLOBAL pangocairo)

areacast_layer(export OPTIMISE 1 USES areacast::scene HIDES PkgConfig::pangocairo)
