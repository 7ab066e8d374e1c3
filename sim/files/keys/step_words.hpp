// The words in a script's steps.
#pragma once

#include "sim/files/yaml/word_table.hpp"
#include "sim/play/order.hpp"

namespace areacast::keys {

inline constexpr WordTable<Goal> goal_words{
    "goal", {{"damage", Goal::damage}, {"targets", Goal::targets}, {"drops", Goal::drops}}};

inline constexpr WordTable<bool> fight_over_words{"initiative step", {{"roll", false}, {"end", true}}};

inline constexpr WordTable<bool> saved_words{"result", {{"success", true}, {"failure", false}}};

inline constexpr WordTable<bool> hit_words{"result", {{"hit", true}, {"miss", false}}};

/// In degrees clockwise from east.
inline constexpr WordTable<double> compass_words{
    "heading", {{"east", 0},    {"e", 0},   {"south_east", 45},  {"southeast", 45},  {"se", 45},
                {"south", 90},  {"s", 90},  {"south_west", 135}, {"southwest", 135}, {"sw", 135},
                {"west", 180},  {"w", 180}, {"north_west", 225}, {"northwest", 225}, {"nw", 225},
                {"north", 270}, {"n", 270}, {"north_east", 315}, {"northeast", 315}, {"ne", 315}}};

}  // namespace areacast::keys
