// The words under a scenario's `rules`.
#pragma once

#include "sim/files/yaml/word_table.hpp"
#include "sim/rules/model/rules.hpp"

namespace areacast::keys {

inline constexpr WordTable<Measures (*)()> preset_words{"set of rules",
                                                        {{"dnd5e", [] { return Measures{}; }},
                                                         {"xanathar", xanathar_measures},
                                                         {"pathfinder", pathfinder_measures}}};

inline constexpr WordTable<Coverage> coverage_words{"coverage rule",
                                                    {{"centre", Coverage::centre},
                                                     {"half", Coverage::half},
                                                     {"touch", Coverage::touch},
                                                     {"token", Coverage::token}}};

inline constexpr WordTable<Diagonals> diagonals_words{"rule for diagonals",
                                                      {{"equal", Diagonals::equal},
                                                       {"alternating", Diagonals::alternating},
                                                       {"euclidean", Diagonals::euclidean},
                                                       {"5/5/5", Diagonals::equal},
                                                       {"5/10/5", Diagonals::alternating}}};

inline constexpr WordTable<bool> grid_radius_words{"rule for radii", {{"round", false}, {"grid", true}}};

inline constexpr WordTable<bool> round_cones_words{"rule for cones", {{"flat", false}, {"round", true}}};

inline constexpr WordTable<FeatRule> feat_rule_words{
    "rule for feats", {{"per_level", FeatRule::per_level}, {"points", FeatRule::points}}};

}  // namespace areacast::keys
