// A picture of how many hit points each token ends with, over many runs.
#pragma once

#include "render/scene/core/drawing.hpp"
#include "sim/play/simulate.hpp"

namespace areacast::cli {

render::Drawing histograms_of(const Simulation& simulation, const std::string& title,
                              const std::string& subtitle);

/// A share as a percentage, to a tenth. Only exactly 0 or 1 is shown as 0% or 100%.
std::string share_text(double share);

}  // namespace areacast::cli
