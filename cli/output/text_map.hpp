// The lit cells of an area, with the tokens and walls among them, as lines of text.
#pragma once

#include "sim/rules/encounter.hpp"

namespace areacast::cli {

void print_text_map(const Encounter& encounter, const Outcome& outcome);

}  // namespace areacast::cli
