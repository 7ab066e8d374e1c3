areacast_layer(dice HIDES fmt::fmt)
