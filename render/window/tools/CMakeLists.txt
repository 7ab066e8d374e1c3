areacast_layer(tools USES areacast::export)
