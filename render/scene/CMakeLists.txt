areacast_layer(scene OPTIMISE 1 FOLDERS core map lab USES areacast::files)
