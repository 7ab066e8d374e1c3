areacast_layer(rules OPTIMISE 3 FOLDERS model state queries steps USES areacast::geometry areacast::dice fmt::fmt)
