areacast_layer(tools OPTIMISE 1 FOLDERS document editor casting map_tools USES areacast::export)
