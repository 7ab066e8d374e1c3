areacast_layer(study OPTIMISE 2 FOLDERS aim lab USES areacast::rules)
