areacast_layer(rules USES areacast::geometry areacast::dice fmt::fmt)
