#include "sim/rules/model/names.hpp"

#include <array>

namespace areacast {

DiceKey name_key(std::string_view name) {
  std::string key = key_form(name);
  std::erase(key, '_');
  return dice_key(key);
}

}  // namespace areacast

namespace areacast::stats {

Stat short_form(Stat stat) {
  static const auto forms = [] {
    const auto pair = [](const char* longer, const char* shorter) {
      return std::pair{Stat{longer}, Stat{shorter}};
    };
    return std::array{pair("strength", "str"),     pair("dexterity", "dex"),  pair("constitution", "con"),
                      pair("intelligence", "int"), pair("wisdom", "wis"),     pair("charisma", "cha"),
                      pair("will", "wil"),         pair("endurance", "end"),  pair("lvl", "level"),
                      pair("armor_class", "ac"),   pair("armour_class", "ac")};
  }();
  for (const auto& [longer, shorter] : forms) {
    if (stat == longer) return shorter;
  }
  return stat;
}

}  // namespace areacast::stats
