find_package(ICU REQUIRED COMPONENTS uc)

areacast_layer(dice OPTIMISE 3 FOLDERS language HIDES fmt::fmt ICU::uc)
