#include "sim/files/script/read_use.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "sim/files/definitions/read_feature.hpp"
#include "sim/files/definitions/read_form.hpp"
#include "sim/files/definitions/read_values.hpp"
#include "sim/files/keys/keys.hpp"
#include "sim/files/keys/step_words.hpp"
#include "sim/files/yaml/measures.hpp"
#include "sim/rules/queries/casting.hpp"
#include "sim/rules/queries/checks.hpp"
#include "sim/study/aim.hpp"

namespace areacast {
namespace {

FeatureRef feature_of(const Fields& fields, const References& names, std::optional<TokenId> user) {
  std::vector<Node::Entry> changes;
  for (const std::string_view key : keys::feature_changes.names()) {
    if (const std::optional<Node> value = fields[key]) changes.push_back({with_text(*value, key), *value});
  }
  const std::optional<Node> named = fields["feature"];
  if (!named && changes.empty()) fields.node().fail("this step needs a 'feature' or an 'area'");
  if (changes.empty()) return names.feature(*named, user);
  const Node own = Node::map(changes, fields.node().source());
  if (!named) return names.feature(own, user);
  if (!named->is_scalar()) return names.feature(named->changed_by(own), user);
  const FeatureName name = names.feature(*named, user)->name;
  return names.feature(
      (name.empty() ? keyed("area", *named) : keyed("like", with_text(*named, name.text()))).changed_by(own),
      user);
}

/// Checks the step's `path`, and puts the origin of a wall-shaped area at the path's start.
void complete_path(const Fields& fields, step::Use& use) {
  constexpr std::size_t most_points = 200;
  const Feature& feature = *use.feature;
  const bool is_area = feature.area && feature.area->takes_path();
  use.path.erase(std::unique(use.path.begin(), use.path.end()), use.path.end());
  if ((!feature.wall || is_area) && !fields["path"]) return;
  if (!feature.wall && !is_area) fields["path"]->fail("only a wall takes a 'path'");
  if (use.path.size() < 2 || use.path.size() > most_points) {
    fields["path"]
        .value_or(fields.node())
        .fail(fmt::format("{} needs a 'path' of 2 to {} points",
                          feature.title.empty() ? "a wall" : feature.title, most_points));
  }
  if (!is_area) return;
  if (use.at || use.toward || use.heading)
    fields["path"]->fail(
        "a 'path' says where a wall starts and where it goes, so give no 'at', 'toward' or 'heading'");
  use.at = use.path.front();
}

/// One point, or a list of them for an area that is put at several.
void read_points(const Node& at, const References& names, step::Use& use) {
  const std::vector<Node> items = at.items();
  const bool is_one = !at.is_list() || items.empty() ||
                      (items.front().is_scalar() && parse_quantity(items.front().text()) &&
                       !names.encounter.with_id(items.front().text()));
  if (is_one) {
    use.at = names.where(at);
    return;
  }
  const std::size_t most = use.feature->area ? use.feature->area->copies : 1;
  if (items.size() > most)
    at.fail(most == 1 ? "this is put at one point; write it as F7, [x, y] or [x, y, z]"
                      : fmt::format("this is put at up to {} points", most));
  use.at = names.where(items.front());
  for (const Node& other : std::span{items}.subspan(1)) use.also_at.push_back(names.where(other));
}

/// Fills in the origin and the direction where the step implies them, and fails where they are unclear.
void complete_aim(const Fields& fields, step::Use& use, bool is_searched) {
  const Feature& feature = *use.feature;
  const Node& node = fields.node();
  if (use.toward && use.heading) fields["heading"]->fail("give 'toward' or 'heading', not both");
  complete_path(fields, use);
  if (!feature.area) {
    if (use.at && !std::holds_alternative<TokenId>(*use.at) && feature.is_harmful()) {
      fields["at"]->fail(fmt::format("{} has no area; name its 'targets'", feature.title));
    }
    return;
  }
  const AreaSpec& area = *feature.area;
  const bool is_space = feature.is_aura() && area.size == Length{};
  if (!is_searched && is_space && !use.at && use.targets.size() == 1) use.at = use.targets.front();
  if (!is_searched && !use.at && !use.by) node.fail("an area needs 'at', or a user in 'by'");
  if (feature.is_aura() && use.at && !std::holds_alternative<TokenId>(*use.at)) {
    fields["at"]->fail("an aura comes out of a token, so 'at' must name one; a sphere can be put anywhere");
  }
  const bool points = area.points() || area.face == CubeFace::side;
  if (!is_searched && points && !use.toward && !use.heading && use.path.empty()) {
    if (use.targets.empty() && area.shape != ShapeKind::cube)
      node.fail(fmt::format("this shape needs a direction: 'toward' a point or a token, or a 'heading'{}",
                            area.takes_path() ? "; or give it a 'path'" : ""));
    if (!use.targets.empty()) use.toward = use.targets.front();
  }
  if (area.shape == ShapeKind::cube &&
      !area.offset_fits(use.toward || use.heading || (is_searched && seeks_direction(use))))
    node.fail("the cube's offset takes the origin off its face");
}

/// Fails if the level makes an area or an amount larger than could be written directly.
void check_upcast(const Node& level, const Feature& feature, Amount levels_up, const Scale& scale) {
  if (feature.area && feature.area->size.steps + levels_up * feature.upcast.size.steps > largest_area.steps)
    level.fail(fmt::format("this level passes the limit of {} for an area", scale.text(largest_area)));
  const auto check = [&](const Expression& more) {
    read_expression(with_text(level, Expression{}.plus(more, static_cast<int>(levels_up)).text()));
  };
  for (const DamagePart& part : feature.upcast.damage) check(part.amount);
  if (feature.upcast.heal) check(*feature.upcast.heal);
}

void read_use_choices(const Fields& fields, const References& names, step::Use& use) {
  const Feature& feature = *use.feature;
  if (const std::optional<Node> option = fields["option"]) use.options = read_choices(*option, feature);
  const bool chooses = deals(feature.damage, chosen_type());
  const bool may_use = !use.by || !names.encounter[*use.by].character->lists_features ||
                       names.encounter[*use.by].character->owned(feature.name) != nullptr;
  if (chooses && may_use && as_owned(names.encounter, use, use.feature).options.empty())
    use.options = {feature.options.front().front()};
  if (const std::optional<Node> level = fields["level"]) {
    use.level = level->whole(feature.level.value_or(0), level_limit);
    check_upcast(*level, feature, *use.level - feature.level.value_or(0), names.scale());
  }
  fields.take("dc", use.dc, read_amount);
  if (const std::optional<Node> ability = fields["ability"]) {
    use.dc_ability = read_ability(*ability);
    if (use.dc_ability != stats::named().str && use.dc_ability != stats::named().dex)
      ability->fail("a maneuver's DC is that of 'str' or 'dex'");
  }
  take_each(fields, "maneuvers", use.maneuvers, [&](const Node& name) {
    FeatureRef maneuver = names.feature(name, use.by);
    if (maneuver->type != FeatureType::maneuver)
      name.fail(fmt::format("{} is not a maneuver", maneuver->title));
    return maneuver;
  });
}

/// A stat that no token has counts as 0, or as 10 for a defence. This fails if such a stat is one typo from a
/// stat that a token does have.
void check_stat_names(const Node& node, const Feature& feature, const Encounter& encounter) {
  std::vector<Stat> used;
  const auto note = [&](const Expression& amount) {
    std::ranges::copy(amount.stats(), std::back_inserter(used));
  };
  for (const auto& [stat, amount] : feature.traits.modifiers) note(amount);
  for (const DamagePart& part : feature.damage) note(part.amount);
  for (const auto& amount : {feature.heal, feature.temp_hp, feature.save ? feature.save->dc : std::nullopt,
                             feature.attack ? feature.attack->bonus : std::nullopt}) {
    if (amount) note(*amount);
  }
  if (feature.attack) used.push_back(feature.attack->against);
  constexpr std::size_t shortest_checked = 4;  // `wis` is no typo for `wil`
  std::erase_if(used, [&](Stat stat) {
    return stat.text().size() < shortest_checked ||
           std::ranges::any_of(
               encounter.tokens, [&](const Token& token) { return token.profile->find(stat).has_value(); });
  });
  if (used.empty()) return;
  std::vector<std::string> owned{"tier", "level", "guard", "toughness", "resolve", "proficiency"};
  for (const Token& token : encounter.tokens) {
    for (const auto& [stat, amount] : token.profile->stats) add_once(owned, stat.text());
  }
  for (const Stat stat : used) refuse_typo(with_text(node, stat.text()), "stat", owned);
}

/// Fails at entered dice that the feature would never use, as they are likely under the wrong key.
void check_entered(const Fields& fields, const step::Use& use, const Rolls& rolls) {
  if (!use.maneuvers.empty()) return;
  const Feature& feature = *use.feature;
  for (const auto& [key, is_rolled] :
       {std::pair{"saves", feature.save.has_value()}, {"attacks", feature.attack.has_value()}}) {
    if (fields[key] && !fields[key]->entries().empty() && !is_rolled)
      fields[key]->fail(fmt::format("this feature calls for no {}", key));
  }
  if (use.by && rolls.attacks.find(*use.by) != nullptr && !feature.area &&
      !std::ranges::contains(use.targets, *use.by)) {
    fields["attacks"]->fail("an attack roll goes under the id of its target, not that of the attacker");
  }
}

EnteredRoll read_die(const Node& node, Amount sides) {
  if (node.is_map()) return {read_amount(Fields{node, "a roll", keys::roll_total}.required("total")), true};
  if (node.number() > static_cast<double>(sides)) {
    node.fail(fmt::format("a d{} cannot show {}; for a roll with its bonus in it, write {{total: {}}}", sides,
                          node.text(), node.text()));
  }
  return {node.whole(1, sides)};
}

std::optional<SubAreaId> sub_area_named(const Feature& feature, const Node& name) {
  for (std::uint8_t number = 0; const SubArea& sub_area : feature.sub_areas) {
    ++number;
    if (sub_area.own_damage && key_form(sub_area.name) == key_form(name.text())) return SubAreaId{number};
  }
  return std::nullopt;
}

void read_damage_roll(const Node& node, const References& names, const step::Use* use, Rolls& rolls) {
  if (node.is_scalar()) {
    rolls.damage = read_count(node);
    return;
  }
  const CastingRef sole_source =
      use != nullptr && use->maneuvers.empty() ? cast(names.encounter, *use, use->feature) : nullptr;
  for (const auto& [key, value] : node.entries()) {
    if (const auto sub_area = use != nullptr ? sub_area_named(*use->feature, key) : std::nullopt) {
      rolls.damage_by_sub_area[*sub_area] = read_count(value);
      continue;
    }
    const DamageType type = read_damage_type(key);
    if (sole_source && !deals(sole_source->damage, type)) {
      key.fail(fmt::format("{} does no {} damage", use->feature->title, type.text()));
    }
    rolls.damage_by_type[type] = read_count(value);
  }
}

}  // namespace

Rolls read_rolls(const Node& node, const References& names, const step::Use* use) {
  const Fields fields{node, "'rolls'", keys::rolls};
  Rolls rolls;
  if (const std::optional<Node> damage = fields["damage"]) read_damage_roll(*damage, names, use, rolls);
  fields.take("heal", rolls.heal, read_count);
  const auto each = [&](std::string_view key, auto&& read) {
    if (!fields[key]) return;
    for (const auto& [token, value] : fields[key]->entries()) {
      if (!value.is_null()) read(names.token(token), value);
    }
  };
  const auto d20_or_ruling = [](Table<TokenId, EnteredRoll>& dice, Table<TokenId, bool>& rulings,
                                const WordTable<bool>& words) {
    return [&dice, &rulings, &words](TokenId token, const Node& value) {
      if (value.is_map() || value.as_number()) {
        dice[token] = read_die(value, 20);
      } else {
        rulings[token] = choose(value, words);
      }
    };
  };
  each("saves", d20_or_ruling(rolls.saves, rolls.saved, keys::saved_words));
  each("attacks", d20_or_ruling(rolls.attacks, rolls.hit, keys::hit_words));
  each("concentration",
       [&](TokenId token, const Node& value) { rolls.concentration[token] = read_die(value, 20); });
  each("initiative",
       [&](TokenId token, const Node& value) { rolls.initiative[token] = read_die(value, 20); });
  each("recharge", [&](TokenId token, const Node& value) { rolls.recharge[token] = read_die(value, 6); });
  each("taken", [&](TokenId token, const Node& value) { rolls.taken[token] = read_count(value); });
  if (use != nullptr) check_entered(fields, *use, rolls);
  return rolls;
}

step::Use read_use(const Node& node, const References& names, Rolls& rolls, bool is_searched) {
  const Fields fields{node.is_scalar() ? keyed("feature", node) : node, "this step", keys::use};
  const auto token = [&](const Node& value) { return names.token(value); };
  const auto tokens = [&](const Node& value) { return names.tokens(value); };
  const auto where = [&](const Node& value) { return names.where(value); };

  step::Use use;
  fields.take("by", use.by, token);
  use.feature = feature_of(fields, names, use.by);
  if (const std::optional<Node> at = fields["at"]) read_points(*at, names, use);
  fields.take("toward", use.toward, where);
  fields.take("towards", use.toward, where);
  fields.take("heading", use.heading, [&](const Node& value) { return names.heading(value); });
  fields.take("layer", use.layer, [](const Node& layer) {
    return Layer{static_cast<std::int32_t>(layer.whole(0, coord_limit / cell_steps))};
  });
  take_each(fields, "path", use.path,
            [&](const Node& spot) { return read_spot(spot, names.encounter.map->grid, names.scale()); });
  fields.take("targets", use.targets, tokens);
  fields.take("target", use.targets, tokens);
  fields.take("willing", use.willing, tokens);
  fields.take("spare", use.spare, tokens);
  // `true` stands for the user, who makes the attack.
  const auto rollers = [&](const Node& value) {
    if (!value.as_flag()) return names.tokens(value);
    return value.flag() && use.by ? std::vector{*use.by} : std::vector<TokenId>{};
  };
  fields.take("advantage", use.advantage, rollers);
  fields.take("disadvantage", use.disadvantage, rollers);
  fields.take("include_origin", use.include_origin, std::mem_fn(&Node::flag));
  fields.take("floating", use.floating);
  fields.take("force", use.force);
  read_use_choices(fields, names, use);
  check_stat_names(fields["feature"].value_or(node), *use.feature, names.encounter);
  complete_aim(fields, use, is_searched);
  if (const std::optional<Node> entered = fields["rolls"]) rolls = read_rolls(*entered, names, &use);
  return use;
}

}  // namespace areacast
