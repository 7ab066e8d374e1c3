// The keys and words under a scenario's `map`.
#pragma once

#include "geometry/board/obstruction.hpp"
#include "geometry/core/tiling.hpp"
#include "sim/files/yaml/key_table.hpp"
#include "sim/files/yaml/word_table.hpp"

namespace areacast::keys {

extern const KeyTable map, floor, wall, proximity, legend_token;

/// A wall or a solid: its points alone, or its keys.
inline constexpr const ValueType& obstruction = either<point, table<wall>>;

inline constexpr WordTable<GridKind> grid_words{"grid",
                                                {{"square", GridKind::square},
                                                 {"hex_odd_rows", GridKind::hex_odd_rows},
                                                 {"hex_even_rows", GridKind::hex_even_rows},
                                                 {"hex_odd_columns", GridKind::hex_odd_columns},
                                                 {"hex_even_columns", GridKind::hex_even_columns},
                                                 {"none", GridKind::none},
                                                 {"squares", GridKind::square},
                                                 {"hex", GridKind::hex_odd_rows},
                                                 {"hexes", GridKind::hex_odd_rows},
                                                 {"hex_pointy", GridKind::hex_odd_rows},
                                                 {"hex_flat", GridKind::hex_odd_columns},
                                                 {"gridless", GridKind::none}}};

inline constexpr WordTable<ObstructionKind> wall_kind_words{"kind",
                                                            {{"wall", ObstructionKind::wall},
                                                             {"door", ObstructionKind::door},
                                                             {"window", ObstructionKind::window},
                                                             {"curtain", ObstructionKind::curtain}}};

inline constexpr WordTable<Sense> stopped_words{"thing to stop",
                                                {{"effect", Sense::effect},
                                                 {"effects", Sense::effect},
                                                 {"sight", Sense::sight},
                                                 {"sound", Sense::sound},
                                                 {"movement", Sense::movement}}};

inline constexpr WordTable<OneWay> one_way_words{
    "side to stop from", {{"left", OneWay::stops_from_left}, {"right", OneWay::stops_from_right}}};

/// `Cover::none` has no row, as a wall cannot grant it.
inline constexpr WordTable<Cover> cover_words{"cover",
                                              {{"half", Cover::half},
                                               {"three_quarters", Cover::three_quarters},
                                               {"total", Cover::total},
                                               {"1/2", Cover::half},
                                               {"3/4", Cover::three_quarters}}};

}  // namespace areacast::keys
