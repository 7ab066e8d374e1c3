#include "sim/files/definitions/read_values.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "sim/files/yaml/measures.hpp"

namespace areacast {
namespace {

using namespace std::chrono_literals;

/// Whether one letter added, dropped, changed or swapped with its neighbour turns `a` into `b`.
bool is_one_typo(std::string_view a, std::string_view b) {
  const auto same = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
  a.remove_prefix(same);
  b.remove_prefix(same);
  if (a.empty() || b.empty()) return a.size() + b.size() == 1;
  const bool swapped =
      a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0] && a.substr(2) == b.substr(2);
  return swapped || a.substr(1) == b.substr(1) || a.substr(1) == b || a == b.substr(1);
}

template <class Parse>
auto parsed(const Node& node, Parse parse) {
  try {
    return parse(node.text());
  } catch (const ExpressionError& error) {
    node.fail(error.what());
  }
}

std::optional<Seconds> time_unit(std::string_view unit) {
  if (unit.size() > 1 && unit.ends_with('s')) unit.remove_suffix(1);
  const std::pair<std::string_view, Seconds> units[] = {
      {"s", 1s},          {"sec", 1s},      {"second", 1s},    {"round", round_length},
      {"min", 1min},      {"minute", 1min}, {"h", 1h},         {"hr", 1h},
      {"hour", 1h},       {"day", 24h},     {"week", 7 * 24h}, {"month", 30 * 24h},
      {"year", 365 * 24h}};
  for (const auto& [name, length] : units) {
    if (name == unit) return length;
  }
  return std::nullopt;
}

Expression unless_negative(const Node& node, Expression amount) {
  if (node.text().starts_with('-') && !amount.has_dice() && amount.stats().empty() && amount.average({}) < 0)
    node.fail(fmt::format("'{}' is negative, and this amount is 0 or more", node.text()));
  return amount;
}

void check_entry_count(const Node& node, std::size_t count) {
  constexpr std::size_t most_entries = 1000;
  if (count > most_entries)
    node.fail(fmt::format("this has {} entries, and the limit is {}", count, most_entries));
}

}  // namespace

std::vector<Node> limited_items(const Node& node) {
  std::vector<Node> items = node.items();
  check_entry_count(node, items.size());
  return items;
}

const std::vector<Node::Entry>& limited_entries(const Node& node) {
  check_entry_count(node, node.entries().size());
  return node.entries();
}

const std::string& read_name(const Node& node) {
  constexpr std::size_t longest_name = 500;
  if (node.text().size() > longest_name)
    node.fail(
        fmt::format("this name is {} bytes long, and the limit is {}", node.text().size(), longest_name));
  return node.text();
}

void refuse_typo(const Node& node, std::string_view what, const std::vector<std::string>& usual) {
  const std::string word = key_form(node.text());
  if (std::ranges::contains(usual, word)) return;
  for (const std::string& name : usual) {
    if (is_one_typo(word, name))
      node.fail(fmt::format("unknown {} '{}'; did you mean '{}'?", what, node.text(), name));
  }
}

const std::vector<std::string>& usual_damage_types() {
  static const std::vector<std::string> types{"acid",      "bludgeoning", "cold",     "fire",   "force",
                                              "lightning", "necrotic",    "piercing", "poison", "psychic",
                                              "radiant",   "slashing",    "thunder"};
  return types;
}

Stat read_ability(const Node& node) {
  const Stat ability = read_stat(node);
  refuse_typo(with_text(node, ability.text()), "ability",
              {"str", "dex", "con", "int", "wis", "cha", "wil", "end", "strength", "dexterity",
               "constitution", "intelligence", "wisdom", "charisma"});
  return ability;
}

DamageType read_damage_type(const Node& node) {
  refuse_typo(node, "damage type", usual_damage_types());
  return damage_type(node.text());
}

Stats read_stats(const Node& node, Stat (*read_key)(const Node&)) {
  Stats stats;
  for (const auto& [key, value] : limited_entries(node)) {
    const Stat stat = read_key(key);
    if (stats.find(stat) != nullptr) key.fail(fmt::format("'{}' is given twice", stat.text()));
    if (!value.is_null()) stats[stat] = read_amount(value);
  }
  return stats;
}

Expression read_expression(const Node& node) { return parsed(node, Expression::parse); }

Expression read_magnitude(const Node& node) { return unless_negative(node, read_expression(node)); }

std::vector<DamagePart> read_damage(const Node& node) {
  std::vector<DamagePart> parts;
  if (node.is_map()) {
    for (const auto& [type, amount] : limited_entries(node))
      parts.push_back({read_magnitude(amount), read_damage_type(type)});
    return parts;
  }
  for (const Node& item : limited_items(node)) {
    for (const auto& [amount, type] : parsed(item, parse_damage)) {
      parts.push_back({unless_negative(item, amount), read_damage_type(with_text(item, type.text()))});
    }
  }
  return parts;
}

Seconds read_time(const Node& node) {
  constexpr double most_seconds = 10'000.0 * 365 * 24 * 3600;
  constexpr std::string_view digits = "0123456789.";
  std::string_view rest = node.text();
  double seconds = 0;
  do {  // a number and its unit at a time
    const std::size_t next =
        std::min(rest.size(), rest.find_first_of("0123456789", rest.find_first_not_of(digits)));
    std::string_view part = rest.substr(0, next);
    part = part.substr(0, part.find_last_not_of(" ,") + 1);
    const std::optional<Quantity> quantity = parse_quantity(part);
    const std::optional<Seconds> unit = quantity ? time_unit(quantity->unit) : std::nullopt;
    if (quantity && (quantity->unit == "turn" || quantity->unit == "turns")) {
      node.fail(fmt::format(
          "'{}' is not a time, as each token has a turn in every round; count in rounds, of 6 seconds each",
          node.text()));
    }
    if (!unit || quantity->count < 0) {
      node.fail(fmt::format("'{}' is not a time; write it as 6 seconds, 2 rounds, 1 minute or 8 hours",
                            node.text()));
    }
    seconds += quantity->count * static_cast<double>(unit->count());
    rest.remove_prefix(next);
  } while (!rest.empty());
  if (seconds > most_seconds) node.fail(fmt::format("'{}' is beyond the limit of 10,000 years", node.text()));
  return Seconds{std::llround(seconds)};
}

std::optional<Node> value_in(const Node& map, std::string_view key) {
  if (!map.is_map()) return std::nullopt;
  for (const auto& entry : map.entries()) {
    if (word_form(entry.key.text()) == key && !entry.value.is_null()) return entry.value;
  }
  return std::nullopt;
}

Node without(const Node& map, std::string_view key) {
  std::vector<Node::Entry> entries = map.entries();
  std::erase_if(entries, [&](const Node::Entry& entry) { return word_form(entry.key.text()) == key; });
  return Node::map(entries, map.source());
}

std::string spoken(std::string_view name) {
  std::string text{name};
  std::ranges::replace(text, '_', ' ');
  return text;
}

}  // namespace areacast
