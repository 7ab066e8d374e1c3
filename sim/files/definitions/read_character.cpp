#include "sim/files/definitions/read_character.hpp"

#include <fmt/format.h>

#include "sim/files/definitions/read_feature.hpp"
#include "sim/files/definitions/read_traits.hpp"
#include "sim/files/keys/feature_words.hpp"
#include "sim/files/keys/keys.hpp"
#include "sim/files/yaml/measures.hpp"

namespace areacast {
namespace {

Amount read_tier(const Node& node, const Feature& feature) {
  const std::vector<std::string> numerals{"i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"};
  const auto numeral = std::ranges::find(numerals, key_form(node.text()));
  const Amount tier =
      numeral != numerals.end() ? numeral - numerals.begin() + 1 : node.whole(1, amount_limit);
  const Amount most = std::max<Amount>(1, std::ssize(feature.tiers));
  if (tier > most) node.fail(fmt::format("{} has no tier {}; its highest is {}", feature.title, tier, most));
  return tier;
}

OwnedFeature read_owned(const Node& node, const Library& library) {
  const Fields fields{node.is_scalar() ? keyed("name", node) : node, "a token's feature",
                      keys::owned_feature};
  OwnedFeature owned{library.feature(fields.required("name"))};
  fields.take("tier", owned.tier, [&](const Node& tier) { return read_tier(tier, *owned.base); });
  const std::optional<Node> options = fields["option"] ? fields["option"] : fields["options"];
  if (options) owned.options = read_choices(*options, *owned.base);
  // A spell's option is chosen as the spell is cast, and a passive or natural feature's as it is gained.
  if (!options && !owned.base->options.empty() && (owned.base->is_passive() || owned.base->natural)) {
    node.fail(fmt::format("{} needs an option, as in {{name: {}, option: {}}}", owned.base->title,
                          owned.base->name.text(), owned.base->options.front().front().text()));
  }
  fields.take("trained", owned.trained);
  fields.take("needs_hand", owned.needs_hand);
  return owned;
}

void read_features(const Fields& fields, const Library& library, Character& character) {
  const auto owned = [&](const Node& node) { return read_owned(node, library); };
  if (fields["features"]) {
    character.features = read_each(*fields["features"], owned);
    character.lists_features = true;
  }
  if (!fields["has"]) return;
  for (OwnedFeature& more : read_each(*fields["has"], owned)) {
    if (more.base->repeatable || character.owned(more.base->name) == nullptr)
      character.features.push_back(std::move(more));
  }
}

void read_identity(const Fields& fields, Character& character) {
  fields.take("name", character.name, read_name);
  fields.take_word("kind", character.kind, keys::token_kind_words);
  fields.take_word("size", character.size, keys::size_words);
  if (fields.has("team")) character.team = Team{fields["team"] ? fields["team"]->text() : ""};
  if (fields.has("willing"))
    character.willing = fields["willing"] ? std::optional{fields["willing"]->flag()} : std::nullopt;
  fields.take("hidden", character.hidden);
  if (const std::optional<Node> attitude = fields["attitude"]) {
    const Node toward = attitude->is_scalar() ? keyed("others", *attitude) : *attitude;
    for (const auto& [whom, value] : limited_entries(toward))
      character.attitudes[read_word(whom)] = choose(value, keys::attitude_words);
  }
  take_each(fields, "tags", character.tags, read_word);
  take_each(fields, "training", character.training, read_word);
  take_each(fields, "equipped", character.equipped, read_word);
  const auto pair = [&](std::vector<Word>& words, std::string_view main, std::string_view sub) {
    if (!fields[main] && !fields[sub]) return;
    words.resize(2);
    fields.take(main, words[0], read_word);
    fields.take(sub, words[1], read_word);
  };
  pair(character.race, "race", "subrace");
  pair(character.class_names, "class", "subclass");
}

}  // namespace

step::Set read_character(const Fields& fields, const Library& library, const Character& before) {
  step::Set set;
  Character character = before;
  const auto length = [&](const Node& node) { return read_length(node, library.scale()); };
  read_identity(fields, character);
  fields.take("level", character.level, [](const Node& level) { return level.whole(0, level_limit); });
  fields.take("max_hp", character.max_hp, read_count);
  fields.take("temp_hp", set.temp_hp, read_count);
  if (const std::optional<Node> hp = fields["hp"]) {  // `12`, or `12/20`
    const std::size_t slash = hp->text().find('/');
    const std::string now = hp->text().substr(0, slash);
    set.hp = read_count(with_text(*hp, now.substr(0, now.find_last_not_of(' ') + 1)));
    if (slash != std::string::npos) {
      character.max_hp = read_count(with_text(
          *hp, hp->text().substr(std::min(hp->text().size(), hp->text().find_first_not_of(' ', slash + 1)))));
    }
  }

  Stats stats;
  if (const std::optional<Node> given = fields["stats"]) {
    if (const std::optional<Node> reach = value_in(*given, "reach")) character.reach = length(*reach);
    stats = read_stats(without(*given, "reach"));
  }
  Stats abilities = fields["abilities"] ? read_stats(*fields["abilities"], read_ability) : Stats{};
  for (const Stat attribute :
       {stats::named().end, stats::named().wil}) {  // these count as they are, and have no modifier
    if (const std::optional<Amount> value = abilities.get(attribute)) stats[attribute] = *value;
    abilities.erase(attribute);
  }
  if (fields["ac"]) stats[stats::named().ac] = read_amount(*fields["ac"]);
  if (const std::optional<Amount> most = stats.get(stats::named().max_hp)) character.max_hp = most;
  if (const std::optional<Amount> level = stats.get(stats::named().level); level && character.level)
    character.level = level;
  stats.erase(stats::named().max_hp);
  character.stats.overlay(stats);
  if (character.level) character.stats.erase(stats::named().level);
  for (const auto& [stat, amount] : stats) set.stats.push_back(stat);
  character.abilities.overlay(abilities);
  if (fields["saves"]) character.saves.overlay(read_stats(*fields["saves"], read_ability));
  fields.take("reach", character.reach, length);
  fields.take("speed", character.speed, length);

  read_traits(fields, library, character.nature);
  read_features(fields, library, character);
  if (fields.has("conditions")) {
    take_each(fields, "conditions", set.conditions.emplace(),
              [&](const Node& node) { return read_condition(node, library); });
  }
  set.character = std::make_shared<const Character>(std::move(character));
  return set;
}

}  // namespace areacast
