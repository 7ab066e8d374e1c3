areacast_layer(study USES areacast::rules)
