// Turns a photograph the way up that its camera was held.
#pragma once

#include "render/export/raster.hpp"
#include "sim/files/maps/images/media.hpp"

namespace areacast::render {

Raster upright(Raster stored, maps::Orientation turn);

}  // namespace areacast::render
