// A picture of how many hit points each token ends with, over many runs.
#pragma once

#include "render/scene/core/drawing.hpp"
#include "sim/play/simulate.hpp"

namespace areacast::cli {

render::Drawing histograms_of(const Simulation& simulation, const std::string& title,
                              const std::string& subtitle);

/// To a tenth of a percent. A chance that is not none or certain never rounds to look so.
std::string share_text(double share);

}  // namespace areacast::cli
