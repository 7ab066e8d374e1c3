#include "sim/files/output/phrases.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utility>

#include "sim/files/definitions/read_values.hpp"
#include "sim/files/maps/core/map_keys.hpp"
#include "sim/files/yaml/measures.hpp"

namespace areacast {
namespace {

std::string about_user(const Refusal& refusal, const std::string& who, const std::string& what) {
  const std::string detail = spoken(refusal.detail);
  switch (refusal.reason) {
    case Reason::cannot_act: return fmt::format("{} is in no state to do that.", who);
    case Reason::not_known: return fmt::format("{} does not have {}.", who, what);
    case Reason::prerequisite:
      return fmt::format("{} does not meet a prerequisite of {}: {}.", who, what, refusal.detail);
    case Reason::one_maneuver: return "Only one maneuver can be part of an action or a roll.";
    case Reason::level_too_high:
      return fmt::format("{} is level {}, which is above {}'s level.", what, *refusal.feature->level, who);
    case Reason::no_stamina:
    case Reason::no_uses:
      return detail.empty() ? fmt::format("{} has no uses of {} left.", who, what)
                            : fmt::format("For {}, {} needs {}.", what, who, detail);
    case Reason::no_focus: return fmt::format("{} has no {} equipped as a focus.", who, detail);
    default: return fmt::format("For {}, {} needs {}.", what, who, detail);
  }
}

std::string about_range(const Refusal& refusal, const std::string& who, const std::string& what,
                        const Scale& scale) {
  if (!refusal.limit) return fmt::format("{} is out of the range of {}.", who, what);
  if (*refusal.limit == Length{})
    return fmt::format("{} comes from the user itself, so it cannot be put anywhere else.", what);
  return fmt::format("{} is {} away, and the limit is {}.", who, scale.text(*refusal.distance),
                     scale.text(*refusal.limit));
}

}  // namespace

std::string refusal_text(const Refusal& refusal, const Encounter& encounter) {
  const Scale& scale = encounter.map->scale;
  const std::string who = refusal.token ? encounter[*refusal.token].name() : "That point";
  const std::string user = refusal.user ? encounter[*refusal.user].name() : "The user";
  const std::string whom = refusal.token ? who : "that point";
  const std::string what =
      refusal.feature && !refusal.feature->title.empty() ? refusal.feature->title : "this";
  switch (refusal.reason) {
    case Reason::too_many_targets:
      return fmt::format("The most that {} can pick is {}.", what, refusal.detail);
    case Reason::wrong_kind: return fmt::format("{} is not the kind of target that {} takes.", who, what);
    case Reason::wrong_attitude:
      return fmt::format("{} does not have the attitude that {} needs.", who, what);
    case Reason::wrong_consent:
      return fmt::format("{} is {}, and {} needs a target that is{}.", who,
                         *refusal.feature->target.willing ? "not willing" : "willing", what,
                         *refusal.feature->target.willing ? "" : " not");
    case Reason::out_of_range: return about_range(refusal, who, what, scale);
    case Reason::no_clear_path: return fmt::format("There is no clear path to {}.", whom);
    case Reason::not_seen: return fmt::format("{} cannot see {}.", user, whom);
    case Reason::not_heard: return fmt::format("{} cannot hear {}.", who, user);
    case Reason::undetected: return fmt::format("{} neither sees nor hears {}.", user, whom);
    case Reason::origin_obstructed:
      return "That point is on a wall or inside a solid; pick one to the side of it.";
    case Reason::no_direction: return "The area points at its own origin, so it has no direction.";
    case Reason::too_long:
      return fmt::format("That wall is {} long, and the limit is {}.", scale.text(*refusal.distance),
                         scale.text(*refusal.limit));
    case Reason::no_room:
      return fmt::format("{} has no room there: it would be inside {}, which has no top.",
                         refusal.token ? who : "The token", refusal.detail);
    case Reason::no_way: return fmt::format("{} has no way to walk there.", who);
    case Reason::no_such_effect:
      if (!refusal.detail.empty()) return fmt::format("That cannot be shifted: {}.", refusal.detail);
      return fmt::format("No such effect{} is lasting{}.", refusal.feature ? " of " + what : "",
                         refusal.token ? " on " + who : "");
    case Reason::no_such_wall: return fmt::format("Nothing called '{}' is on the map now.", refusal.detail);
    case Reason::damage_by_type:
      return fmt::format("{} does not take every type of this damage alike, so enter a total for each type.",
                         who);
    case Reason::no_placement:
      if (!refusal.detail.empty()) return fmt::format("{} is not used: {}.", what, refusal.detail);
      return "No placement in range catches a foe and spares every friend.";
    default: return about_user(refusal, who, what);
  }
}

std::string spot_text(const Plan& spot, const BattleMap& map) {
  const Grid& grid = map.grid;
  if (const Cell cell = grid.cell_at(spot); grid.contains(cell) && grid.centre(cell) == spot)
    return cell_name(cell);
  const std::pair<const char*, Plan> corners[] = {
      {"se", {1, 1}}, {"sw", {-1, 1}}, {"ne", {1, -1}}, {"nw", {-1, -1}}};
  for (const auto& [name, outward] : corners) {
    const Plan centre = spot - outward * half_cell;
    const Cell cell = grid.cell_at(centre);
    if (!is_hex(grid.kind()) && grid.contains(cell) && grid.centre(cell) == centre)
      return cell_name(cell) + "." + name;
  }
  const auto coordinate = [&](Coord steps) {
    const std::string text = map.scale.text({steps});
    return map.scale.shown_in == Unit::feet ? text.substr(0, text.find(' ')) : text;
  };
  return fmt::format("[{}, {}]", coordinate(spot.x()), coordinate(spot.y()));
}

std::string ability_text(Stat ability) {
  std::string text = spoken(ability.text());
  if (!text.empty()) text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return text;
}

std::string damage_text(const std::vector<DamagePart>& damage) {
  std::vector<std::string> parts;
  parts.reserve(damage.size());
  for (const auto& [amount, type] : damage)
    parts.push_back(type.empty() ? amount.text() : amount.text() + " " + spoken(type.text()));
  return fmt::format("{}", fmt::join(parts, " + "));
}

std::string feature_summary(const Feature& feature, const Scale& scale) {
  std::vector<std::string> parts;
  if (feature.range.kind == Range::Kind::length) parts.push_back(scale.text(feature.range.length));
  if (feature.range.kind == Range::Kind::self) parts.emplace_back("self");
  if (feature.range.kind == Range::Kind::reach) parts.emplace_back("reach");
  if (feature.area) parts.push_back(area_text(*feature.area, scale));
  if (feature.wall && !feature.area) parts.push_back(sized_text(feature.wall->length, scale) + " wall");
  if (feature.attack) parts.emplace_back("attack");
  if (const auto& save = feature.save) {
    parts.push_back(fmt::format("{}{} save{}", save->dc ? "DC " + save->dc->text() + " " : "",
                                save->ability.empty() ? "d20" : ability_text(save->ability),
                                save->success == SaveRule::Success::half ? " for half" : ""));
  }
  if (!feature.damage.empty()) parts.push_back(damage_text(feature.damage));
  for (const SubArea& sub_area : feature.sub_areas) {
    if (sub_area.own_damage && !sub_area.does->damage.empty())
      parts.push_back(fmt::format("{} {}", sub_area.name, damage_text(sub_area.does->damage)));
  }
  if (feature.heal) parts.push_back("heals " + feature.heal->text());
  for (const auto& [stat, amount] : feature.traits.modifiers)
    parts.push_back(fmt::format("{} by {}", stat.text(), amount.text()));
  for (const DamageType type : feature.traits.resist) parts.push_back("resists " + type.text());
  if (!feature.traits.evasion.empty()) parts.emplace_back("evasion");
  for (const Condition condition : feature.traits.conditions) parts.push_back(spoken(condition.text()));
  if (feature.push > Length{}) parts.push_back("pushes " + scale.text(feature.push));
  if (feature.obscures != Obscurement::none) parts.emplace_back("blocks sight");
  if (feature.duration && feature.duration->time) parts.push_back(time_text(*feature.duration->time));
  if (feature.concentration) parts.emplace_back("concentration");
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string percent(double chance, int decimals) {
  constexpr double noise = 1e-9;
  const double least = std::pow(10.0, -decimals);
  const double share = 100 * chance;
  if (chance > noise && share < least / 2) return fmt::format("<{:.{}f}%", least, decimals);
  if (chance < 1 - noise && share >= 100 - least / 2) return fmt::format(">{:.{}f}%", 100 - least, decimals);
  return fmt::format("{:.{}f}%", share, decimals);
}

const char* size_word(Size size) { return keys::size_words.word_for(size); }

const char* kind_word(ObstructionKind kind) { return keys::wall_kind_words.word_for(kind); }

std::string cover_text(Cover cover) {
  switch (cover) {
    case Cover::none: return "no cover";
    case Cover::half: return "half cover";
    case Cover::three_quarters: return "three-quarters cover";
    case Cover::total: return "total cover";
  }
  std::unreachable();
}

std::string obstruction_text(ObstructionId id, const Encounter& encounter) {
  const Obstruction& obstruction = encounter.board[id];
  const ObstructionLabel& label = encounter.label(id);
  for (const Zone& zone : encounter.zones) {
    if (zone.wall == id) return "the " + zone.casting->feature().title;
  }
  if (label.slab) return "the floor or ceiling";
  const auto is_near = [&](const Plan& point) {
    return (point - obstruction.points.front()).cwiseAbs().maxCoeff() <= cell_steps;
  };
  const char* solid = obstruction.top < unlimited_height                 ? "solid"
                      : std::ranges::all_of(obstruction.points, is_near) ? "pillar"
                                                                         : "wall";
  const char* kind = obstruction.solid ? solid : kind_word(obstruction.kind);
  if (label.id.starts_with(kind)) return spoken(label.id);
  return label.id.empty() ? fmt::format("a {}", kind) : fmt::format("the {} '{}'", kind, label.id);
}

}  // namespace areacast
