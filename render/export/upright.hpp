// Turns a photograph the way up that its camera was held.
#pragma once

#include "render/export/raster.hpp"
#include "sim/files/maps/media.hpp"

namespace areacast {

Raster upright(Raster stored, Orientation turn);

}  // namespace areacast
