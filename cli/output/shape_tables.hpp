// The lab's report in a terminal.
#pragma once

#include "sim/study/appraisal.hpp"

namespace areacast::cli {

void print_lab(const LabReport& report);

}  // namespace areacast::cli
