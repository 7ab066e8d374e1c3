areacast_layer(tools OPTIMISE 1 USES areacast::export)
