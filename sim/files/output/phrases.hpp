// Words for places, areas, features, obstructions and refusals.
#pragma once

#include "sim/files/output/shape_text.hpp"
#include "sim/rules/encounter.hpp"

namespace areacast {

/// A sentence.
std::string refusal_text(const Refusal& refusal, const Encounter& encounter);
/// A cell, a corner such as `F7.se`, or coordinates.
std::string spot_text(const Plan& spot, const BattleMap& map);
/// `150 ft, 20-ft sphere, Dex save for half, 8d6 fire`
std::string feature_summary(const Feature& feature, const Scale& scale);
/// `Dex`
std::string ability_text(Stat ability);
/// `4d6 fire + 4d6 radiant`
std::string damage_text(const std::vector<DamagePart>& damage);
/// A chance that is not none or certain never rounds to look so.
std::string percent(double chance, int decimals = 0);
const char* size_word(Size size);
const char* kind_word(ObstructionKind kind);
/// `half cover`
std::string cover_text(Cover cover);
/// `the door 'gate'`, `door3`, `a wall`
std::string obstruction_text(ObstructionId id, const Encounter& encounter);

}  // namespace areacast
