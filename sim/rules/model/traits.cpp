#include "sim/rules/model/traits.hpp"

#include <algorithm>

namespace areacast {
namespace {

template <class Item>
void append(std::vector<Item>& list, const std::vector<Item>& more) {
  list.insert(list.end(), more.begin(), more.end());
}

template <class Item>
void add_types(std::vector<Item>& list, const std::vector<Item>& more, Word choice) {
  for (const Item& type : more) add_once(list, type == as<Item>(chosen_type()) ? as<Item>(choice) : type);
}

}  // namespace

bool Traits::only_conditions() const {
  return modifiers.empty() && resist.empty() && vulnerable.empty() && immune.empty() && advantage.empty() &&
         disadvantage.empty() && fails.empty() && evasion.empty() && senses.empty() && states.empty();
}

bool Traits::empty() const { return conditions.empty() && only_conditions(); }

void Traits::absorb(const Traits& other, Word choice) {
  // A resistance or immunity that cannot be bypassed wins over one that can.
  const auto guards = [](const Traits& traits, DamageType type) {
    return (std::ranges::contains(traits.resist, type) ||
            std::ranges::contains(traits.immune, as<Word>(type))) &&
           !std::ranges::contains(traits.bypassable, type);
  };
  std::erase_if(bypassable, [&](DamageType type) { return guards(other, type); });
  for (const DamageType type : other.bypassable) {
    if (!guards(*this, type)) add_once(bypassable, type);
  }
  append(bypassed_by, other.bypassed_by);

  add_types(resist, other.resist, choice);
  add_types(vulnerable, other.vulnerable, choice);
  add_types(immune, other.immune, choice);
  for (const Condition condition : other.conditions) add_once(conditions, condition);
  append(advantage, other.advantage);
  append(disadvantage, other.disadvantage);
  append(fails, other.fails);
  append(evasion, other.evasion);
  append(states, other.states);
  for (const auto& [sense, range] : other.senses) senses[sense] = std::max(senses[sense], range);
}

}  // namespace areacast
