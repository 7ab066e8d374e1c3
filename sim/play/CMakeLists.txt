areacast_layer(play USES areacast::rules)
