#include "sim/files/definitions/read_traits.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "sim/files/keys/feature_words.hpp"
#include "sim/files/keys/keys.hpp"
#include "sim/files/yaml/measures.hpp"

namespace areacast {
namespace {

/// `saves`, `dex saves`, `saves against magic`, `attacks`, `attacks against` and so on.
RollKind read_roll_kind(const Node& node) {
  const std::string word = word_form(node.text());
  const std::size_t saves = word.find("save");
  if (saves == std::string::npos) return {choose(node, keys::roll_kind_words)};
  RollKind kind;
  if (saves > 1) kind.ability = read_ability(with_text(node, word.substr(0, saves - 1)));
  constexpr std::string_view against = "_against_";
  if (const std::size_t tag = word.find(against); tag != std::string::npos) {
    kind.tag = Word{word.substr(tag + against.size())};
  } else if (word.size() > saves + std::string_view{"saves"}.size()) {
    node.fail(fmt::format("'{}' is not a kind of roll; write it as 'dex saves' or 'saves against magic'",
                          node.text()));
  }
  return kind;
}

/// `{blindsight: 60}`, or a list of `blindsight 60 ft`. One with no distance has no limit.
Table<Perception, Length> read_senses(const Node& node, const Scale& scale) {
  constexpr Length unlimited{unlimited_height};
  Table<Perception, Length> senses;
  for (const Node& item : node.items()) {
    if (item.is_map()) {
      for (const auto& [sense, range] : item.entries()) {
        if (range.as_flag() == false) continue;
        senses[choose(sense, keys::sense_words)] =
            range.is_null() || range.as_flag() ? unlimited : read_length(range, scale);
      }
      continue;
    }
    const std::string& text = item.text();
    const std::size_t number = number_start(text);
    const Node name = with_text(
        item,
        text.substr(0, text.find_last_not_of(' ', number == std::string::npos ? number : number - 1) + 1));
    senses[choose(name, keys::sense_words)] =
        number == std::string::npos ? unlimited : read_length(with_text(item, text.substr(number)), scale);
  }
  return senses;
}

}  // namespace

Condition read_condition(const Node& node, const Library& library) {
  if (key_form(node.text()) == "paralysed") return Condition{"paralyzed"};
  refuse_typo(node, "condition", library.names(Library::Category::conditions));
  return Condition{node.text()};
}

void read_traits(const Fields& fields, const Library& library, Traits& traits) {
  take_each(fields, "resist", traits.resist, read_damage_type);
  take_each(fields, "vulnerable", traits.vulnerable, read_damage_type);
  take_each(fields, "immune", traits.immune, [&](const Node& node) {
    if (library.has(Library::Category::conditions, node.text())) return read_word(node);
    const DamageType type = read_damage_type(node);
    return std::ranges::contains(usual_damage_types(), type.text()) ? as<Word>(type)
                                                                    : as<Word>(read_condition(node, library));
  });
  if (const std::optional<Node> node = fields["bypassed"]) {
    const Fields bypassed{*node, "'bypassed'", keys::bypassed};
    traits.bypassable = read_each(bypassed.required("types"), read_damage_type);
    traits.bypassed_by = read_each(bypassed.required("by"), read_word);
  }
  take_each(fields, "advantage", traits.advantage, read_roll_kind);
  take_each(fields, "disadvantage", traits.disadvantage, read_roll_kind);
  take_each(fields, "fails", traits.fails, read_roll_kind);
  if (const std::optional<Node> node = fields["evasion"]; node && node->as_flag()) {
    traits.evasion = node->flag() ? std::vector{stats::named().dex} : std::vector<Stat>{};
  } else {
    take_each(fields, "evasion", traits.evasion, read_ability);
  }
  take_words(fields, "states", traits.states, keys::state_words);
  if (fields.has("senses")) traits.senses = {};
  fields.take("senses", traits.senses, [&](const Node& node) { return read_senses(node, library.scale()); });
}

}  // namespace areacast
