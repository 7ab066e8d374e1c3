// A whole page: a heading, the map, what happened to each token, and a legend.
#pragma once

#include "render/scene/core/camera.hpp"
#include "sim/files/output/log.hpp"

namespace areacast::render {

struct SheetOptions {
  std::string title;
  bool whole_map = false;        ///< a large map is otherwise cropped to the action
  bool for_players = false;      ///< leaves out hidden tokens, secret doors and the monsters' numbers
  std::optional<Rect> view;      ///< the part of the map to show
  std::optional<Storey> storey;  ///< by default the map's own choice, or the one where the action is
};

/// `played` may be null.
Drawing sheet_of(const Encounter& after, const Played* played, const SheetOptions& options,
                 PaintBackend& backend);

Colour tone_colour(LogLine::Tone tone);

}  // namespace areacast::render
