find_package(ICU REQUIRED COMPONENTS uc)

areacast_layer(dice HIDES fmt::fmt ICU::uc)
