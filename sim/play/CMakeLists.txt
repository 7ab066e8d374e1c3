areacast_layer(play USES areacast::study)
