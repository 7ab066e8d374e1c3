// The names and ids that the rules speak in, and small collections of them.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "sim/dice/distribution.hpp"
#include "sim/dice/name.hpp"

namespace areacast {

/// A token's place in its encounter's list. It stays when the token is removed.
enum class TokenId : std::uint32_t {};

using Condition = Name<struct ConditionKind>;
using FeatureName = Name<struct FeatureKind>;
using Team = Name<struct TeamKind>;
/// Any other word that one record uses to refer to another: a tag, an item, an option, a race, a trigger.
using Word = Name<struct WordKind>;

/// The same for all spellings of a name, with or without gaps between its words.
DiceKey name_key(std::string_view name);

/// The same word as another kind of name.
template <class To, class Kind>
To as(const Name<Kind>& name) {
  return To{name};
}

template <class List>
bool holds_any(const List& list, const List& items) {
  return std::find_first_of(list.begin(), list.end(), items.begin(), items.end()) != list.end();
}

template <class List>
void add_once(List& list, const typename List::value_type& item) {
  if (!std::ranges::contains(list, item)) list.push_back(item);
}

/// A short table that keeps the order in which it was written.
template <class Key, class Value, class Rows = std::vector<std::pair<Key, Value>>>
class Table {  // NOLINT(bugprone-exception-escape): moving a small vector never allocates
 public:
  const Value* find(const Key& key) const {
    for (const auto& row : rows_) {
      if (row.first == key) return &row.second;
    }
    return nullptr;
  }
  std::optional<Value> get(const Key& key) const {
    const Value* value = find(key);
    return value != nullptr ? std::optional{*value} : std::nullopt;
  }
  Value& operator[](const Key& key) {
    for (auto& row : rows_) {
      if (row.first == key) return row.second;
    }
    return rows_.emplace_back(key, Value{}).second;
  }
  void erase(const Key& key) {
    std::erase_if(rows_, [&](const auto& row) { return row.first == key; });
  }
  /// Puts the rows of `other` over these.
  template <class OtherRows>
  void overlay(const Table<Key, Value, OtherRows>& other) {
    for (const auto& [key, value] : other) (*this)[key] = value;
  }

  bool empty() const { return rows_.empty(); }
  std::size_t size() const { return rows_.size(); }
  auto begin() const { return rows_.begin(); }
  auto end() const { return rows_.end(); }

 private:
  Rows rows_;
};

using Stats = Table<Stat, Amount>;

/// The stats that the rules themselves read.
namespace stats {
struct Names {
  Stat str{"str"}, dex{"dex"}, con{"con"}, end{"end"}, wil{"wil"};
  Stat level{"level"}, tier{"tier"}, proficiency{"proficiency"};
  Stat max_hp{"max_hp"}, max_mp{"max_mp"}, mp{"mp"}, stamina{"stamina"};
  Stat ac{"ac"}, guard{"guard"}, toughness{"toughness"}, resolve{"resolve"};
  Stat critical{"critical"}, attack_bonus{"attack_bonus"}, save_bonus{"save_bonus"};
  Stat str_dc{"str_dc"}, dex_dc{"dex_dc"}, spell_dc{"spell_dc"};
  Stat spell_attack{"spell_attack"}, spell_mod{"spell_mod"};
  Stat hp{"hp"}, incapacitated{"incapacitated"};
  Stat initiative{"initiative"}, initiative_rank{"initiative_rank"}, free_hands{"free_hands"};
};
inline const Names& named() {
  static const Names names;
  return names;
}

/// `dex` for `dexterity` and `wil` for `will`; other stats are their own short form.
Stat short_form(Stat stat);
}  // namespace stats

}  // namespace areacast
