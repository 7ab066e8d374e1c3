#include "sim/files/results.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "geometry/exposure.hpp"
#include "sim/files/keys/keys.hpp"
#include "sim/files/keys/step_words.hpp"
#include "sim/files/maps/core/map_keys.hpp"
#include "sim/files/output/log.hpp"
#include "sim/rules/queries/odds.hpp"
#include "sim/rules/queries/targeting.hpp"

namespace areacast {
namespace {

template <class Value>
void put_if(Json& json, const char* key, const std::optional<Value>& value) {
  if (value) json[key] = *value;
}

template <class Kind>
Json words(const std::vector<Name<Kind>>& names) {
  Json list = Json::array();
  for (const auto& name : names) list.push_back(name.text());
  return list;
}

const char* code_of(Cover cover) { return cover == Cover::none ? "none" : keys::cover_words.word_for(cover); }

const char* code_of(Event::Kind kind) {
  using enum Event::Kind;
  switch (kind) {
    case round_starts: return "round_starts";
    case turn_starts: return "turn_starts";
    case area_acts: return "acts";
    case repeated_save: return "repeated_save";
    case concentration: return "concentration";
    case effect_ends: return "effect_ends";
    case casting_ends: return "ends";
    case enters: return "enters";
    case leaves: return "leaves";
    case recharge: return "recharge";
    case uses_back: return "uses_back";
  }
  std::unreachable();
}

class Writer {
 public:
  explicit Writer(const Encounter& encounter) : encounter_(encounter) {}

  const std::string& id(TokenId token) const { return encounter_[token].id(); }
  double feet(Length length) const { return tidy(encounter_.map->scale.feet(length)); }
  Json point(const Point& at) const { return {feet({at.x()}), feet({at.y()}), feet({at.z()})}; }
  /// The rules round a Euclidean distance up to the lattice; a result gives the root itself.
  double distance(const step::Sight& step, Length rounded) const {
    if (encounter_.rules->measures.ruler().counts_cells()) return feet(rounded);
    const Box& box = encounter_[step.from].body->box;
    auto least = static_cast<double>(rounded.steps);
    for (const Cube& cube : encounter_[step.to].body->cubes)
      least = std::min(least, (cube.centre - box.nearest(cube.centre)).cast<double>().norm());
    return tidy(least * encounter_.map->scale.feet({1}));
  }
  Json ids(const std::vector<TokenId>& tokens) const {
    Json list = Json::array();
    for (const TokenId token : tokens) list.push_back(id(token));
    return list;
  }

  void feature_and_user(Json& json, const Feature& feature, std::optional<TokenId> by) const {
    if (!feature.name.empty()) json["feature"] = feature.name.text();
    if (by) json["by"] = id(*by);
  }

  void result(Json& json, const Result& result) const {
    const auto advantage = [](Json& roll, Advantage value) {
      if (value != Advantage::none) roll[value == Advantage::advantage ? "advantage" : "disadvantage"] = true;
    };
    if (const auto& attack = result.attack) {
      Json& roll = json["attack"];
      put_if(roll, "roll", attack->roll);
      roll.update({{"total", attack->total},
                   {"against", attack->defence},
                   {"hit", attack->hit},
                   {"critical", attack->critical}});
      advantage(roll, attack->advantage);
    }
    if (const auto& save = result.save) {
      Json& roll = json["save"];
      put_if(roll, "roll", save->roll);
      put_if(roll, "total", save->total);
      roll.update({{"dc", save->dc}, {"success", save->success}});
      advantage(roll, save->advantage);
    }
    put_if(json, "damage", result.damage);
    put_if(json, "healed", result.healed);
    put_if(json, "temp_hp", result.temp_hp);
    put_if(json, "hp", result.hp);
    if (result.dropped) json["dropped"] = true;
    if (!result.conditions.empty()) json["conditions"] = words(result.conditions);
    if (result.pushed) json["pushed"] = feet(*result.pushed);
  }

  void area(Json& json, const PlacedArea& area, const std::vector<TokenId>& shielded) const {
    json["origin"] = point(area.area().origin);
    json["origin_moved"] = area.placement.moved_by.has_value();
    for (const PlacedArea& part : area.parts) {
      if (area.spec.copies > 1 && part.sub_area == SubAreaId::main)
        json["origins"].push_back(point(part.area().origin));
    }
    json["layer"] = area.layer().index;
    Json cells = Json::array();
    for (const Cell cell : area.cells(encounter_.map->grid, area.layer())) cells.push_back(cell_name(cell));
    json["count"] = cells.size();
    json["cells"] = std::move(cells);
    json["shielded"] = ids(shielded);
    for (const TokenId token : shielded) {
      if (const auto shield = area.shield_of(*encounter_[token].body)) {
        json["shielded_by"][id(token)] = encounter_.name_of(*shield);
      }
    }
  }

  void use(Json& json, const Played& played) const {
    const Outcome& outcome = played.outcome;
    const bool is_preview = std::holds_alternative<step::Preview>(played.step.kind);
    Json targets = Json::array();
    Json results = Json::object();
    for (const Result& target : outcome.results) {
      targets.push_back(id(target.token));
      Json entry{{"cover", code_of(target.cover)}};
      if (target.sub_area != SubAreaId::main)
        entry["zone"] = sub_area_name(outcome.casting->feature(), target.sub_area);
      if (is_preview) {
        const Odds odds = odds_of(encounter_, *played.step.use(), outcome, target);
        if (odds.hit_chance) entry["hit_chance"] = tidy(*odds.hit_chance);
        entry.update({{"fail_chance", tidy(odds.fail_chance)},
                      {"mean_damage", tidy(odds.damage.mean())},
                      {"drop_chance", tidy(odds.drop_chance)}});
      }
      result(entry, target);
      // Ids are distinct, so the search for an equal key is spared.
      results.get_ref<Json::object_t&>().emplace_back(id(target.token), std::move(entry));
    }
    json["targets"] = std::move(targets);
    if (!outcome.spared.empty()) json["spared"] = ids(outcome.spared);
    json["results"] = std::move(results);
    if (!outcome.casting->feature().note.empty()) json["note"] = outcome.casting->feature().note;
  }

  void choice(Json& json, const Choice& choice) const {
    const auto place = [&](const Where& where) {
      const auto* token = std::get_if<TokenId>(&where);
      return token != nullptr ? Json(id(*token)) : point(point_of(encounter_, where, choice.use.by));
    };
    if (choice.use.at) json["at"] = place(*choice.use.at);
    if (choice.use.toward) json["toward"] = place(*choice.use.toward);
    put_if(json, "heading", choice.use.heading);
    json["score"] = std::round(choice.score * 1e6) / 1e6;  // each target's part is rounded at nine places
  }

  void choices(Json& json, const Played& played) const {
    json["goal"] = keys::goal_words.word_for(played.goal);
    choice(json, played.choices.front());
    for (const Choice& other : std::span{played.choices}.subspan(1)) {
      Json& entry = json["runners_up"].emplace_back();
      choice(entry, other);
      entry["targets"] = ids(other.caught);
    }
  }

  void position(Json& json, TokenId token) const {
    const Body& body = *encounter_[token].body;
    json["at"] = {feet({body.anchor.x()}), feet({body.anchor.y()})};
    json["cell"] = cell_name(encounter_.map->grid.cell_at(plan(body.cubes.front().centre)));
    json["elevation"] = feet({body.elevation()});
  }

  void fight(Json& json, bool with_order) const {
    json["time"] = encounter_.now.time.count();
    if (!encounter_.acting()) return;
    json["round"] = encounter_.order.round;
    json["turn"] = id(*encounter_.acting());
    if (!with_order) return;
    for (const auto& place : encounter_.order.places) json["order"].push_back(id(place.token));
  }

  Json event(const Event& event) const {
    Json json{{"event", code_of(event.kind)}};
    if (event.token) json["token"] = id(*event.token);
    if (event.feature) feature_and_user(json, *event.feature, event.by);
    if (event.kind == Event::Kind::round_starts) json["round"] = event.amount;
    if (event.kind == Event::Kind::recharge)
      json.update({{"roll", event.amount}, {"success", event.result.gained_effect}});
    result(json, event.result);
    return json;
  }

  /// What is particular to each kind of step.
  template <class What>
  void step(Json& json, const What& what, const Played& played) const {
    const Outcome& outcome = played.outcome;
    if constexpr (std::is_same_v<What, step::Show> || std::is_same_v<What, step::Set> ||
                  std::is_same_v<What, step::DamageOrHeal>) {
      json.update(token_result(encounter_, what.token));
      if (!outcome.results.empty()) result(json, outcome.results.front());
      json["conditions"] = words(encounter_[what.token].profile->traits.conditions);
    } else if constexpr (std::is_same_v<What, step::Place>) {
      json["token"] = id(what.token);
      position(json, what.token);
    } else if constexpr (std::is_same_v<What, step::Move>) {
      step(json, what.to, played);
      json["length"] = feet(outcome.path->length);
    } else if constexpr (std::is_same_v<What, step::SetOpen>) {
      json.update({{"id", what.obstruction}, {"open", what.open}});
    } else if constexpr (std::is_same_v<What, step::Draw>) {
      json["id"] = encounter_.name_of(*outcome.drawn);
    } else if constexpr (std::is_same_v<What, step::Add>) {
      for (const Result& added : outcome.results) json["tokens"].push_back(id(added.token));
    } else if constexpr (std::is_same_v<What, step::Wait> || std::is_same_v<What, step::TakeRest> ||
                         std::is_same_v<What, step::Initiative> || std::is_same_v<What, step::Next>) {
      fight(json, std::is_same_v<What, step::Initiative>);
    }
  }

 private:
  const Encounter& encounter_;
};

}  // namespace

std::string_view code_of(Reason reason) {
  using enum Reason;
  switch (reason) {
    case cannot_act: return "cannot_act";
    case not_known: return "not_known";
    case prerequisite: return "prerequisite";
    case one_maneuver: return "one_maneuver";
    case not_trained: return "not_trained";
    case level_too_high: return "level_too_high";
    case no_weapon: return "no_weapon";
    case no_stamina: return "no_stamina";
    case no_focus: return "no_focus";
    case no_uses: return "no_uses";
    case too_many_targets: return "too_many_targets";
    case wrong_kind: return "wrong_kind";
    case wrong_attitude: return "wrong_attitude";
    case wrong_consent: return "wrong_consent";
    case out_of_range: return "out_of_range";
    case no_clear_path: return "no_clear_path";
    case not_seen: return "not_seen";
    case not_heard: return "not_heard";
    case undetected: return "undetected";
    case origin_obstructed: return "origin_obstructed";
    case no_direction: return "no_direction";
    case too_long: return "too_long";
    case no_room: return "no_room";
    case no_way: return "no_way";
    case no_such_effect: return "no_such_effect";
    case no_such_wall: return "no_such_wall";
    case damage_by_type: return "damage_by_type";
    case no_placement: return "no_placement";
  }
  std::unreachable();
}

Json token_result(const Encounter& encounter, TokenId id) {
  const Writer write{encounter};
  const Token& token = encounter[id];
  Json json{{"token", token.id()}};
  write.position(json, id);
  put_if(json, "hp", token.hp());
  put_if(json, "max_hp", token.max_hp());
  json["temp_hp"] = token.temp_hp;
  json["down"] = token.is_down();
  json["stats"]["critical"] = (*token.profile)[stats::named().critical];
  for (const auto& [stat, amount] : token.profile->stats) json["stats"][stat.text()] = amount;
  json["conditions"] = words(token.profile->traits.conditions);
  json["effects"] = Json::array();
  for (const Effect& effect : token.effects) {
    Json entry;
    write.feature_and_user(entry, effect.casting->feature(), effect.casting->by);
    entry["applies"] = effect.applies;
    if (effect.casting->ends)
      entry["seconds_left"] = (effect.casting->ends->time - encounter.now.time).count();
    json["effects"].push_back(std::move(entry));
  }
  if (token.concentrating) json["concentrating"] = token.concentrating->feature().name.text();
  for (const OwnedFeature& owned : token.character->features) {
    if (const auto left = token.uses_left(owned)) json["uses"][owned.base->name.text()] = *left;
  }
  for (const Spent& spent : token.spent)
    json["uses"][spent.owned.base->name.text()] = *token.uses_left(spent.owned);
  return json;
}

Json result_of(const Played& played, const Encounter& after) {
  const Writer write{after};
  const Outcome& outcome = played.outcome;
  Json json = Json::object();
  if (outcome.refusal)
    return {{"refused", code_of(outcome.refusal->reason)},
            {"message", refusal_text(*outcome.refusal, after)}};
  if (outcome.casting) write.feature_and_user(json, outcome.casting->feature(), outcome.casting->by);
  if (!played.choices.empty()) write.choices(json, played);
  if (outcome.area) write.area(json, *outcome.area, outcome.shielded);
  if (played.step.use() != nullptr) write.use(json, played);
  if (const auto& sight = outcome.sight) {
    json = {{"visible", sight->visible},
            {"clear_path", sight->clear_path},
            {"audible", sight->audible},
            {"cover", code_of(sight->cover)},
            {"distance", write.distance(std::get<step::Sight>(played.step.kind), sight->distance)}};
  }
  std::visit([&](const auto& what) { write.step(json, what, played); }, played.step.kind);
  for (const Event& event : outcome.events) json["events"].push_back(write.event(event));
  return json;
}

const std::vector<std::string_view>& result_keys() {
  static const std::vector<std::string_view> names = keys::result.names();
  return names;
}

const std::vector<std::string_view>& target_result_keys() {
  static const std::vector<std::string_view> names = keys::target_result.names();
  return names;
}

std::string json_text(const Json& value) {
  std::string text = value.dump(-1, ' ', false, Json::error_handler_t::replace);
  // The library leaves U+007F to U+009F as they are, and a terminal would obey them.
  if (text.find_first_of("\x7F\xC2") == std::string::npos) return text;
  std::string safe;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool is_high_control = safe.ends_with('\xC2') && byte < 0xA0;
    if (is_high_control) safe.pop_back();
    safe += is_high_control || byte == 0x7F ? fmt::format("\\u{:04x}", byte) : std::string(1, letter);
  }
  return safe;
}

}  // namespace areacast
