areacast_layer(study OPTIMISE 3 FOLDERS aim lab USES areacast::rules)
