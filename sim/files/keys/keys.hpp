// The tables of a scenario's keys. Those under `map` are in maps/core/map_keys.hpp.
#pragma once

#include "sim/files/keys/rule_words.hpp"
#include "sim/files/yaml/key_table.hpp"

namespace areacast::keys {

// scenario_keys.cpp
extern const KeyTable scenario, rules;
// area_keys.cpp
extern const KeyTable area, shape, offset, target, conjured_wall;
// feature_keys.cpp
extern const KeyTable feature, uses, attack, save, upcast, zone, condition, traits, bypassed;
// token_keys.cpp
extern const KeyTable token, creature, character, owned_feature;
// use_keys.cpp
extern const KeyTable use, feature_changes, aim, rolls, roll_total;
// step_keys.cpp
extern const KeyTable script_line, steps, repeat, repeat_with_steps, repeat_block;
extern const KeyTable token_step, sight_step, place_step, move_step, wait_step, rest_step, set_step,
    damage_step, heal_step, end_step, prefer_step, shift_step, trigger_step, draw_step;
// result_keys.cpp
extern const KeyTable expect, result, target_result, save_result, attack_result, effect_result;

// The types that several of those files use.
inline constexpr const ValueType& rules_value = either<one_of<preset_words>, table<rules>>;
inline constexpr const ValueType& area_value = either<text, table<area>>;
inline constexpr const ValueType& feature_value = either<text, table<feature>>;
inline constexpr const ValueType& save_value = either<text, table<save>>;
inline constexpr const ValueType& damage_value = either<list_of<amount>, map_of<amount>>;
inline constexpr const ValueType& die_value = either<whole, table<roll_total>>;
inline constexpr const ValueType& script_value =
    list_of<either<text, table<script_line>, table<repeat_with_steps>>>;

inline constexpr Key rolls_key{"rolls", table<rolls>,
                               "Dice thrown at the table. What is left out is rolled."};

}  // namespace areacast::keys
