#include "sim/play/picks.hpp"

#include <algorithm>
#include <limits>

#include "geometry/sight.hpp"
#include "sim/rules/queries/casting.hpp"
#include "sim/rules/queries/perception.hpp"
#include "sim/rules/queries/positions.hpp"
#include "sim/rules/queries/preview.hpp"
#include "sim/rules/queries/targeting.hpp"

namespace areacast {
namespace {

/// Shows `visit` the tokens that are `wanted`, in the order of the rule, until it returns true.
/// It may leave out those beyond `range`.
template <class Wanted, class Visit>
void visit_by_rule(const Encounter& encounter, TokenId user, TargetPick::Rule rule,
                   std::optional<Length> range, Wanted wanted, Visit visit) {
  const Body& from = *encounter[user].body;
  const auto everyone = encounter.index.by_west_side().all();
  // Among many tokens the search goes outward, ring by ring.
  constexpr std::size_t many_tokens = 32;
  const bool by_rings = everyone.size() > many_tokens && (range || rule == TargetPick::Rule::nearest);
  Length inner{-1};
  Length outer = rule == TargetPick::Rule::weakest && range ? *range : Length{4 * cell_steps};
  boost::container::small_vector<std::tuple<Amount, Length, TokenId>, 16> left;
  for (bool is_last = false; !is_last; inner = outer, outer.steps *= 2) {
    const std::vector<TokenId> near =
        by_rings ? encounter.present_in(plan(from.box).grown(outer.steps + 2 * cell_steps))
                 : std::vector<TokenId>{};
    is_last = !by_rings || near.size() == everyone.size() || (range && outer >= *range);
    const auto consider = [&](TokenId id) {
      if (!wanted(id)) return;
      // The distance is Euclidean, as a count of cells would give too many ties.
      const Length away = distance_between(from, *encounter[id].body, Diagonals::euclidean);
      if (away <= inner || (away > outer && !is_last)) return;
      const Amount hp = encounter[id].hp().value_or(std::numeric_limits<Amount>::max());
      left.emplace_back(rule == TargetPick::Rule::weakest ? hp : 0, away, id);
    };
    if (by_rings) {
      std::ranges::for_each(near, consider);
    } else {
      for (const auto& [west, id] : everyone) consider(id);
    }
    std::ranges::make_heap(left, std::greater{});
    for (; !left.empty(); left.pop_back()) {
      if (visit(std::get<TokenId>(left.front()))) return;
      std::ranges::pop_heap(left, std::greater{});
    }
  }
}

std::size_t pick_count(const step::Use& use, const TargetPick& pick) {
  const Feature& feature = *use.feature;
  if (pick.as != TargetPick::As::targets || !feature.target.count) return 1;
  const Amount levels_up = std::max<Amount>(0, use.level.value_or(0) - feature.level.value_or(0));
  return *feature.target.count + feature.upcast.targets * levels_up;
}

bool has_in_reach(const Encounter& encounter, const Token& token, const Body& body, const Body& foe) {
  return distance_between(body, foe, encounter.rules->measures.ruler()) <= token.character->reach &&
         has_line(encounter.board, body, foe, Sense::effect);
}

/// A spot on the way to a foe, and the token as it would stand there.
struct Stop {
  step::Place place;
  std::shared_ptr<const Body> body;
  bool in_reach = false;
};

/// A path into the foe's space. A token larger than a cell tries each way of standing over it.
std::optional<Path> path_to(const Encounter& encounter, TokenId mover, const Body& foe) {
  const Grid& grid = encounter.map->grid;
  const Size size = encounter[mover].body->size;
  const Cell cell = grid.cell_at(plan(foe.cubes.front().centre));
  const int cells = static_cast<int>(ceil_div(width_of(size).steps, cell_steps));
  for (int shift = 0; shift < cells * cells; ++shift) {
    const Cell corner{cell.column - shift % cells, cell.row - shift / cells};
    if (!grid.contains(corner)) continue;
    if (auto path = path_for(encounter, {{mover, corner}})) return std::move(*path);
  }
  return std::nullopt;
}

/// Those within the token's speed, in order. Nothing if there is no path.
std::optional<std::vector<Stop>> stops_toward(const Encounter& encounter, TokenId mover, const Body& foe) {
  const Token& token = encounter[mover];
  const std::optional<Path> path = path_to(encounter, mover, foe);
  if (!path) return std::nullopt;
  const auto place_at = [&](const Point& foot) { return step::Place{mover, plan(foot)}; };
  const auto is_near_enough = [&](const Point& foot) {
    if (!token.character->speed) return true;
    const auto part = path_for(encounter, {place_at(foot)});
    return part && part->length <= *token.character->speed;
  };
  const auto end = std::partition_point(path->points.begin() + 1, path->points.end(), is_near_enough);
  std::vector<Stop> stops;
  for (const Point& foot : std::span{path->points.begin() + 1, end}) {
    if (const auto body = body_at(encounter, token.body->size, foot))
      stops.push_back({place_at(foot), *body, has_in_reach(encounter, token, **body, foe)});
  }
  return stops;
}

bool is_vacant(const Encounter& encounter, TokenId mover, const Body& body) {
  const Box room = body.box.grown(-width_of(body.size).steps / 5);
  return std::ranges::none_of(encounter.present_in(plan(room)), [&](TokenId other) {
    return other != mover && !encounter[other].is_down() && encounter[other].body->box.meets(room);
  });
}

}  // namespace

step::Use& use_in(Step& step) {
  auto* preview = std::get_if<step::Preview>(&step.kind);
  return preview != nullptr ? preview->use : std::get<step::Use>(step.kind);
}

Recalled<Step> aimed_at(const Encounter& encounter, const Order& order, const Tokens& tokens) {
  return recall(
      encounter.memo, [&](auto& key) { key(&order, tokens); },
      [&] {
        Step step = order.step;
        step::Use& use = use_in(step);
        for (const TokenId token : tokens) {
          if (order.pick->as == TargetPick::As::targets) use.targets.push_back(token);
          if (order.pick->as == TargetPick::As::at) use.at = token;
          if (order.pick->as == TargetPick::As::toward) use.toward = token;
        }
        return step;
      });
}

Tokens picks(const Encounter& encounter, const Order& order) {
  const step::Use& use = *order.step.use();
  const Recalled<OwnedFeature> owned = recall_owned(encounter, use, use.feature);
  const std::size_t count = pick_count(use, *order.pick);
  Tokens picked;
  const auto is_meant = [&](TokenId token) { return is_meant_for(encounter, use, token); };
  const Feature& feature = *owned->feature();
  const std::optional<Length> range =
      feature.area || use.force ? std::nullopt : range_of(encounter, feature, use.by);
  visit_by_rule(encounter, *use.by, order.pick->rule, range, is_meant, [&](TokenId token) {
    const Recalled<Step> step = aimed_at(encounter, order, {token});
    const Recalled<Prepared> prepared = prepare(encounter, *step->use(), *owned);
    const std::vector<Result>& results = prepared->preview.results;
    if (std::ranges::contains(results, token, &Result::token)) picked.push_back(token);
    return picked.size() >= count;
  });
  return picked;
}

std::optional<step::Place> place_near_foe(const Encounter& encounter, TokenId mover, TargetPick::Rule rule) {
  const Token& token = encounter[mover];
  const auto is_foe = [&](TokenId other) {
    return encounter[other].present && !encounter[other].is_down() &&
           attitude(encounter, mover, other) == Attitude::hostile;
  };
  std::optional<step::Place> place;
  visit_by_rule(encounter, mover, rule, std::nullopt, is_foe, [&](TokenId other) {
    const std::shared_ptr<const Body>& foe = encounter[other].body;
    const auto describe = [&](auto& key) {
      key(encounter.board.revision(), encounter.rules, mover, token.character, token.body, foe);
    };
    const auto make = [&] {
      return has_in_reach(encounter, token, *token.body, *foe) ? std::vector<Stop>{}
                                                               : stops_toward(encounter, mover, *foe);
    };
    const auto stops = recall(encounter.memo, describe, make, 8 * sizeof(Stop));
    if (!*stops) return false;
    for (const Stop& stop : **stops) {
      if (!is_vacant(encounter, mover, *stop.body)) continue;
      place = stop.place;
      if (stop.in_reach) break;
    }
    return true;
  });
  return place;
}

}  // namespace areacast
