areacast_layer(scene USES areacast::files)
