// Outcomes in words that a GM can read aloud.
#pragma once

#include "sim/play/order.hpp"

namespace areacast {

struct LogLine {
  enum class Tone { heading, plain, harm, safe, aside, refusal };
  Tone tone = Tone::plain;
  std::string subject;  ///< the token that the line is about, if it is one of a list
  std::string text;
};

/// A heading, then the details. `after` is the encounter as the step left it.
std::vector<LogLine> narrate(const Played& played, const Encounter& after);

/// A sentence.
std::string refusal_text(const Refusal& refusal, const Encounter& encounter);
/// A cell, a corner such as `F7.se`, or coordinates.
std::string spot_text(const Plan& spot, const BattleMap& map);
/// `20-ft`
std::string sized_text(Length length, const Scale& scale);
/// `20-ft sphere`
std::string area_text(const AreaSpec& area, const Scale& scale);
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
