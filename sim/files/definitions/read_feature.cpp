#include "sim/files/definitions/read_feature.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "sim/files/definitions/read_area.hpp"
#include "sim/files/definitions/read_duration.hpp"
#include "sim/files/definitions/read_traits.hpp"
#include "sim/files/keys/feature_words.hpp"
#include "sim/files/keys/keys.hpp"
#include "sim/files/yaml/measures.hpp"
#include "sim/rules/model/sub_areas.hpp"
#include "sim/rules/queries/checks.hpp"

namespace areacast {
namespace {

constexpr std::size_t most_tiers = 20;

void read_lasting_traits(const Fields& fields, const Library& library, Traits& traits) {
  if (const std::optional<Node> modifiers = fields["modifiers"]) {
    for (const auto& [stat, amount] : limited_entries(*modifiers)) {
      if (!amount.is_null()) traits.modifiers[read_stat(stat)] = read_expression(amount);
    }
  }
  take_each(fields, "conditions", traits.conditions,
            [&](const Node& node) { return read_condition(node, library); });
  read_traits(fields, library, traits);
}

std::vector<std::vector<Word>> read_options(const Node& node) {
  const std::vector<Node> items = node.items();
  if (!items.empty() && !items.front().is_list()) return {read_each(node, read_option)};
  return read_each(node, [](const Node& list) { return read_each(list, read_option); });
}

void read_gaining(const Fields& fields, const Library& library, Feature& feature) {
  fields.take_word("type", feature.type, keys::feature_type_words);
  fields.take("level", feature.level, [](const Node& level) {
    return word_form(level.text()) == "cantrip" ? 0 : level.whole(0, level_limit);
  });
  take_each(fields, "tags", feature.tags, read_word);
  if (feature.type == FeatureType::spell) add_once(feature.tags, Word{"magic"});
  const auto test = [&](const Node& node) {
    const bool names_feature = library.has(Library::Category::features, node.text());
    return read_expression(names_feature ? with_text(node, key_form(node.text())) : node);
  };
  take_each(fields, "prerequisites", feature.prerequisites, test);
  take_each(fields, "while", feature.only_while, test);
  take_each(fields, "offered_by", feature.offered_by, read_word);
  fields.take("options", feature.options, read_options);
  fields.take("repeatable", feature.repeatable);
  fields.take("repeat_options", feature.repeat_options);
  fields.take("cost", feature.points, read_count);
}

/// `3`, or `{count: 3, regain: long}` with a rest, a time or `recharge 5-6`.
Uses read_uses(const Node& node, FeatureName feature) {
  const Fields fields{node.is_scalar() ? keyed("count", node) : node, "'uses'", keys::uses};
  Uses uses{as<Word>(feature)};
  fields.take("pool", uses.pool, read_word);
  fields.take("count", uses.count, read_magnitude);
  const auto recharge = [](const Node& roll) {
    const std::string_view text = roll.text();
    const std::optional<Quantity> least =
        parse_quantity(text.substr(std::min(number_start(text), text.size())));
    if (!least || !std::ranges::contains(std::array{1.0, 2.0, 3.0, 4.0, 5.0, 6.0}, least->count) ||
        least->unit.starts_with('e'))
      roll.fail("a recharge needs the least roll of a d6, as in 5-6");
    return static_cast<int>(least->count);
  };
  fields.take("recharge", uses.recharge, recharge);
  for (const Node& way : fields["regain"] ? fields["regain"]->items() : std::vector<Node>{}) {
    const std::string word = word_form(way.text());
    if (word.starts_with("recharge")) {
      uses.recharge = recharge(way);
    } else if (word == "turn" || word == "round") {
      uses.recharge = 1;
    } else if (parse_quantity(word)) {
      uses.after = read_time(way);
    } else if (word != "never") {
      uses.rest = std::min(uses.rest.value_or(Rest::long_rest), choose(way, keys::rest_words));
    }
  }
  return uses;
}

void read_usage(const Fields& fields, Feature& feature) {
  fields.take("uses", feature.uses, [&](const Node& node) { return read_uses(node, feature.name); });
  fields.take("spends", feature.spends, [](const Node& node) { return read_stats(node); });
  take_each(fields, "weapon", feature.weapons, read_word);
  take_each(fields, "focus", feature.focuses, read_word);
  fields.take("ability", feature.ability, read_ability);
  fields.take("natural", feature.natural);
  fields.take("always", feature.always);
}

ConjuredWall read_conjured_wall(const Node& node, const Scale& scale) {
  const Fields fields{node, "a conjured wall", keys::conjured_wall};
  ConjuredWall wall{read_length(fields.required("length"), scale),
                    read_length(fields.required("height"), scale)};
  if (fields["clear"] && fields["clear"]->flag()) wall.stops = stopped_by(ObstructionKind::window);
  return wall;
}

void read_range_and_area(const Fields& fields, const Scale& scale, Feature& feature) {
  if (feature.natural) feature.range.kind = Range::Kind::reach;
  fields.take("range", feature.range, [&](const Node& node) { return read_range(node, scale); });
  fields.take("target", feature.target, read_target);
  if (const std::optional<Node> area = fields["area"]) read_area(*area, scale, feature);
  if (feature.is_aura() && feature.aura_name.empty()) feature.aura_name = as<Word>(feature.name);
  fields.take("spreads", feature.spreads);
  fields.take("ignores_cover", feature.ignores_cover);
  fields.take("spares", feature.spares, read_magnitude);
  fields.take("wall", feature.wall, [&](const Node& node) { return read_conjured_wall(node, scale); });
}

SaveRule read_save(const Node& node) {
  const Fields fields{node.as_flag()     ? Node::map({}, node.source())
                      : node.is_scalar() ? keyed("ability", node)
                                         : node,
                      "a save", keys::save};
  SaveRule save;
  fields.take("ability", save.ability, read_ability);
  fields.take("dc", save.dc, read_expression);
  fields.take_word("success", save.success, keys::success_words);
  if (const std::optional<Node> repeat = fields["repeat"]; repeat && repeat->as_flag() != false) {
    save.repeat = repeat->as_flag() ? AreaTrigger::turn_end : choose(*repeat, keys::save_repeat_words);
  }
  return save;
}

AttackRule read_attack(const Node& node, Stat usual_defence) {
  const Fields fields{node.as_flag()     ? Node::map({}, node.source())
                      : node.is_scalar() ? keyed("bonus", node)
                                         : node,
                      "an attack", keys::attack};
  AttackRule attack{usual_defence};
  fields.take("against", attack.against, read_stat);
  fields.take("bonus", attack.bonus, read_expression);
  return attack;
}

Upcast read_upcast(const Node& node, const Feature& feature, const Scale& scale) {
  const Fields fields{node.is_scalar() ? keyed(feature.heal ? "heal" : "damage", node) : node, "'upcast'",
                      keys::upcast};
  Upcast upcast;
  fields.take("damage", upcast.damage, read_damage);
  for (DamagePart& part : upcast.damage) {
    if (part.type.empty() && !feature.damage.empty()) part.type = feature.damage.front().type;
  }
  fields.take("heal", upcast.heal, read_magnitude);
  fields.take("targets", upcast.targets, [](const Node& count) { return count.whole(0, level_limit); });
  fields.take("size", upcast.size, [&](const Node& size) {
    if (feature.area && feature.area->form && feature.area->size == Length{})
      size.fail("this shape has no one radius, length or size to grow");
    return read_length(size, scale);
  });
  return upcast;
}

void read_effects(const Fields& fields, const Library& library, Feature& feature) {
  const Stat defence = feature.natural ? stats::named().guard : stats::named().ac;
  if (feature.natural) feature.attack = AttackRule{defence};
  const auto is_off = [](const Node& node) {
    return node.is_scalar() && (node.as_flag() == false || key_form(node.text()) == "none");
  };
  fields.take("attack", feature.attack, [&](const Node& node) {
    return is_off(node) ? std::nullopt : std::optional{read_attack(node, defence)};
  });
  fields.take("attack_bonus", feature.attack_boost, read_expression);
  fields.take("save", feature.save,
              [&](const Node& node) { return is_off(node) ? std::nullopt : std::optional{read_save(node)}; });
  fields.take("damage", feature.damage, read_damage);
  fields.take("heal", feature.heal, read_magnitude);
  fields.take("temp_hp", feature.temp_hp, read_magnitude);
  fields.take("push", feature.push, [&](const Node& node) { return read_length(node, library.scale()); });
  take_each(fields, "removes", feature.removes,
            [&](const Node& node) { return read_condition(node, library); });
  read_lasting_traits(fields, library, feature.traits);
  fields.take("upcast", feature.upcast,
              [&](const Node& node) { return read_upcast(node, feature, library.scale()); });
}

/// Fails at a key that would do nothing because another key is missing.
void check_key_dependencies(const Fields& fields, const Feature& feature) {
  const auto needs = [&](std::string_view key, bool has, std::string_view other) {
    if (fields[key] && fields[key]->as_flag() != false && !has)
      fields[key]->fail(fmt::format("'{}' needs {}", key, other));
  };
  needs("spreads", feature.area.has_value(), "an area");
  needs("lingers", feature.area.has_value(), "an area");
  needs("always", feature.is_aura(), "an area that is an aura");
  needs("obscures", feature.area && feature.stays_on_map(), "an area that lingers");
  needs("moves", feature.area && feature.stays_on_map(), "an area that lingers");
  needs("acts", feature.duration || feature.stays_on_map(), "a duration or an area that lingers");
  needs("concentration", feature.duration || feature.stays_on_map(), "a duration");
  needs("zones", feature.area.has_value(), "an area");
  const bool chooses =
      std::ranges::contains(feature.traits.resist, chosen_type()) || deals(feature.damage, chosen_type());
  if (chooses && feature.options.empty())
    fields.node().fail("the damage type 'chosen' needs 'options' to choose from");
}

std::shared_ptr<Feature> read_one_tier(const Node& node, std::string_view written_name,
                                       const Library& library);

/// With no `shape` of its own, a zone's area is the feature's with some keys changed.
Node zone_area(const Node& own, const Node& whole) {
  if (own.is_scalar() || value_in(own, "shape")) return own;
  std::vector<Node::Entry> entries = area_as_map(whole).entries();
  std::erase_if(entries, [](const Node::Entry& entry) {
    const std::string key = word_form(entry.key.text());
    return !keys::shape.has(key) || key == "from";
  });
  return Node::map(entries, own.source()).changed_by(own);
}

void read_sub_areas(const Node& zones, const Fields& whole, std::string_view written_name,
                    const Library& library, Feature& feature) {
  if (zones.entries().size() > most_sub_areas)
    zones.fail(fmt::format("an area has at most {} zones", most_sub_areas));
  for (const auto& [name, node] : zones.entries()) {
    if (node.is_null()) continue;
    const Fields fields{node, "a zone", keys::zone};
    const Node base = fields.has("damage") ? without(whole.node(), "upcast") : whole.node();
    const std::shared_ptr<Feature> does =
        read_one_tier(without(base, "zones").changed_by(without(node, "area")), written_name, library);
    does->title = feature.title.empty() ? spoken(name.text())
                                        : fmt::format("{} ({})", feature.title, spoken(name.text()));
    SubArea& sub_area =
        feature.sub_areas.emplace_back(SubArea{spoken(name.text()), nullptr, does, fields.has("damage")});
    if (const std::optional<Node> area = fields["area"])
      sub_area.form =
          std::make_shared<const Form>(read_form(zone_area(*area, whole.required("area")), library.scale()));
  }
}

std::shared_ptr<Feature> read_one_tier(const Node& node, std::string_view written_name,
                                       const Library& library) {
  const Fields fields{node, "a feature", keys::feature};
  auto feature = std::make_shared<Feature>();
  feature->name = FeatureName{written_name};
  feature->title = spoken(written_name);
  fields.take("name", feature->title, read_name);
  fields.take("note", feature->note, std::mem_fn(&Node::text));
  read_gaining(fields, library, *feature);
  read_usage(fields, *feature);
  read_range_and_area(fields, library.scale(), *feature);
  read_effects(fields, library, *feature);
  read_duration(fields, library.scale(), *feature);
  check_key_dependencies(fields, *feature);
  if (const auto zones = fields["zones"]) read_sub_areas(*zones, fields, written_name, library, *feature);
  return feature;
}

}  // namespace

FeatureRef read_feature(const Node& node, std::string_view written_name, const Library& library) {
  const std::optional<Node> tiers = value_in(node, "tiers");
  if (!tiers) return read_one_tier(node, written_name, library);

  // `tiers` is a number of tiers that are alike, or a list of what each tier changes.
  const std::vector<Node> changes =
      tiers->is_scalar() ? std::vector(tiers->whole(1, most_tiers), Node::map({}, tiers->source()))
                         : tiers->items();
  if (changes.empty() || changes.size() > most_tiers)
    tiers->fail(fmt::format("a feature has 1 to {} tiers", most_tiers));
  std::vector<FeatureRef> all;
  Node so_far = node;
  for (const Node& change : changes) {
    so_far = so_far.changed_by(change);
    const std::shared_ptr<Feature> tier = read_one_tier(so_far, written_name, library);
    if (changes.size() > 1) tier->title += fmt::format(" {}", all.size() + 1);
    all.push_back(tier);
  }
  const std::shared_ptr<Feature> base =
      read_one_tier(node.changed_by(changes.front()), written_name, library);
  base->tiers = std::move(all);
  return base;
}

Traits read_condition_traits(const Node& node, const Library& library) {
  Traits traits;
  read_lasting_traits({node, "a condition", keys::condition}, library, traits);
  return traits;
}

Word read_option(const Node& node) { return as<Word>(damage_type(node.text())); }

std::vector<Word> read_choices(const Node& node, const Feature& feature) {
  std::vector<Word> chosen(feature.options.size());
  const auto listed = [](const std::vector<Word>& list) {
    std::vector<std::string> words;
    words.reserve(list.size());
    for (const Word word : list) words.push_back(word.text());
    return fmt::format("{}", fmt::join(words, ", "));
  };
  for (const Node& item : node.items()) {
    const Word option = read_option(item);
    std::size_t list = 0;
    while (list < chosen.size() &&
           !(chosen[list].empty() && std::ranges::contains(feature.options[list], option)))
      ++list;
    if (list < chosen.size()) {
      chosen[list] = option;
      continue;
    }
    const auto open = std::ranges::find_if(chosen, &Word::empty);
    if (open == chosen.end())
      item.fail(fmt::format("'{}' is one option more than {} takes", item.text(), feature.title));
    item.fail(fmt::format("{} has no option '{}'; use one of: {}", feature.title, item.text(),
                          listed(feature.options[open - chosen.begin()])));
  }
  if (!chosen.empty() && chosen.front().empty()) {
    node.fail(
        fmt::format("{} needs an 'option', one of: {}", feature.title, listed(feature.options.front())));
  }
  std::erase_if(chosen, std::mem_fn(&Word::empty));
  return chosen;
}

}  // namespace areacast
