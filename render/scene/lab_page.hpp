// The lab's report on one page, for a file or for the window.
#pragma once

#include "render/scene/core/drawing.hpp"
#include "sim/study/appraisal.hpp"

namespace areacast::render {

/// The page is as tall as it needs to be. On a narrow page, of 600 pixels or more, the charts are stacked.
Drawing lab_page(const LabReport& report, double width = 1240);

}  // namespace areacast::render
