#include "sim/rules/queries/perception.hpp"

#include <map>

#include "geometry/board/space.hpp"
#include "geometry/lines.hpp"
#include "geometry/sight.hpp"

namespace areacast {
namespace {

/// The fog and darkness that one viewer cannot see through. They fill the cells that they affect.
class ObscuringAreas {
 public:
  ObscuringAreas(const Encounter& encounter, const Profile& viewer, Length distance)
      : grid_(encounter.map->grid) {
    const bool pierces =
        viewer.senses(Perception::truesight, distance) || viewer.senses(Perception::devils_sight, distance);
    for (const CastingId id : encounter.index.obscuring_zones()) {
      const Zone& zone = *encounter.zone_of(id);
      if (zone.casting->feature().obscures == Obscurement::fog || !pierces) areas_.push_back(zone.area.get());
    }
  }

  bool empty() const { return areas_.empty(); }

  bool hide(const Point& from, const Point& to) {
    constexpr Coord stride = cell_steps / 10;
    const Box span = Box::between(from, to).grown(cell_steps);
    if (std::ranges::none_of(areas_, [&](const PlacedArea* obscures) {
          return obscures->area().centre_bounds().meets(span);
        })) {
      return false;
    }
    const Point offset = to - from;
    const Coord strides = offset.cwiseAbs().maxCoeff() / stride + 1;
    // Midway between strides, so that a line through the very corner of a cell misses it.
    for (Coord i = 0; i < strides; ++i) {
      if (fills(from + offset * (2 * i + 1) / (2 * strides))) return true;
    }
    return false;
  }

 private:
  bool fills(const Point& point) {
    const Point centre = raised(grid_.centre(grid_.cell_at(plan(point))), Layer::holding(point.z()).centre());
    const auto [entry, is_new] = filled_.try_emplace({centre.x(), centre.y(), centre.z()});
    if (is_new) {
      entry->second = std::ranges::any_of(
          areas_, [&](const PlacedArea* obscures) { return obscures->affects_cell(centre); });
    }
    return entry->second;
  }

  const Grid& grid_;
  std::vector<const PlacedArea*> areas_;
  std::map<std::tuple<Coord, Coord, Coord>, bool> filled_;
};

bool has_view(const Board& board, ObscuringAreas& obscuring, const Body& from,
              std::span<const Point> points) {
  for (const Point& eye : from.outline) {
    for (const Point& point : points) {
      if (is_clear(board, eye, point, Sense::sight) && !obscuring.hide(eye, point)) return true;
    }
  }
  return false;
}

bool is_grounded(const Board& board, const Body& body) {
  return surface_below(board, body.anchor) == body.elevation();
}

}  // namespace

Length distance(const Encounter& encounter, TokenId from, TokenId to) {
  return distance_between(*encounter[from].body, *encounter[to].body, encounter.rules->measures.ruler());
}

bool sees(const Encounter& encounter, TokenId viewer, TokenId other) {
  if (viewer == other) return true;
  const Profile& eyes = *encounter[viewer].profile;
  const Body& from = *encounter[viewer].body;
  const Body& to = *encounter[other].body;
  const Length away = distance(encounter, viewer, other);
  if (eyes.senses(Perception::blindsight, away) && has_line(encounter.board, from, to, Sense::effect))
    return true;
  if (eyes.is(State::blind)) return false;
  if (encounter[other].profile->is(State::unseen) && !eyes.senses(Perception::truesight, away) &&
      !eyes.senses(Perception::see_invisible, away)) {
    return false;
  }
  ObscuringAreas obscuring{encounter, eyes, away};
  if (obscuring.empty()) return has_line(encounter.board, from, to, Sense::sight);
  return has_view(encounter.board, obscuring, from, to.outline);
}

bool is_obscured(const Encounter& encounter, TokenId viewer, const Point& point) {
  const Token& token = encounter[viewer];
  const Length away = measure(token.body->box, point, encounter.rules->measures.ruler());
  if (token.profile->senses(Perception::blindsight, away)) return false;
  ObscuringAreas obscuring{encounter, *token.profile, away};
  return !obscuring.empty() && !has_view(encounter.board, obscuring, *token.body, {&point, 1});
}

bool hears(const Encounter& encounter, TokenId listener, TokenId other) {
  if (encounter[listener].profile->is(State::deaf)) return false;
  return listener == other ||
         shortest_path(encounter.board, encounter[other].body->anchor, encounter[listener].body->anchor,
                       Sense::sound, encounter.rules->earshot);
}

bool detects(const Encounter& encounter, TokenId user, TokenId other) {
  if (sees(encounter, user, other) || hears(encounter, user, other)) return true;
  return encounter[user].profile->senses(Perception::tremorsense, distance(encounter, user, other)) &&
         is_grounded(encounter.board, *encounter[user].body) &&
         is_grounded(encounter.board, *encounter[other].body);
}

SightReport sight_report(const Encounter& encounter, TokenId from, TokenId to) {
  const Cover cover = cover_between(encounter.board, *encounter[from].body, *encounter[to].body);
  return {.visible = sees(encounter, from, to),
          .clear_path = cover != Cover::total,
          .audible = hears(encounter, to, from),
          .cover = cover,
          .distance = distance(encounter, from, to)};
}

Attitude attitude(const Encounter& encounter, TokenId user, TokenId other) {
  if (user == other) return Attitude::friendly;
  const Character& a = *encounter[user].character;
  const Character& b = *encounter[other].character;
  // The other's stated attitude to the user comes first; failing that, the user's is taken as mutual.
  for (const auto& [of, toward] : {std::pair{&b, &a}, std::pair{&a, &b}}) {
    if (of->attitudes.empty()) continue;
    static const Word others{"others"};
    if (const auto stated = of->attitudes.get(Word{toward->id})) return *stated;
    if (const auto stated = of->attitudes.get(as<Word>(toward->team))) return *stated;
    if (const auto stated = of->attitudes.get(others); stated && (a.team != b.team || a.team.empty()))
      return *stated;
  }
  if (const auto stated = encounter.rules->attitudes.get({b.team, a.team})) return *stated;
  if (const auto stated = encounter.rules->attitudes.get({a.team, b.team})) return *stated;
  if (a.team.empty() || b.team.empty()) return Attitude::indifferent;
  return a.team == b.team ? Attitude::friendly : Attitude::hostile;
}

}  // namespace areacast
