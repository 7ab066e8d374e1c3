areacast_layer(rules OPTIMISE 2 FOLDERS model state queries steps USES areacast::geometry areacast::dice fmt::fmt)
