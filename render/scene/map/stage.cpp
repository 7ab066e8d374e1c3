#include "render/scene/map/stage.hpp"

#include <algorithm>

#include "render/scene/core/theme.hpp"

namespace areacast::render {

Storey storey_at(const BattleMap& map, Coord z) {
  if (map.storeys.empty()) return {};
  Storey found = map.storeys.front();
  for (const Storey& storey : map.storeys) {
    if (storey.bottom <= z) found = storey;
  }
  // What flies over the building is seen with its top floor.
  if (found.bottom == map.storeys.back().bottom) found.top = std::max(found.top, z + 1);
  return found;
}

std::vector<Team> teams_of(const Encounter& encounter) {
  static const std::array friends{Team{"party"},  Team{"players"},  Team{"pcs"},
                                  Team{"heroes"}, Team{"friendly"}, Team{"adventurers"}};
  static const std::array foes{Team{"monsters"}, Team{"enemies"}, Team{"foes"}, Team{"hostile"}};
  std::vector<Team> teams;
  for (const Token& token : encounter.tokens) {
    if (!token.character->team.empty()) add_once(teams, token.character->team);
  }
  auto players = std::ranges::find_if(teams, [](Team team) { return std::ranges::contains(friends, team); });
  if (players == teams.end())
    players = std::ranges::find_if(teams, [](Team team) { return !std::ranges::contains(foes, team); });
  if (players == teams.end()) {
    teams.insert(teams.begin(), Team{});
  } else {
    std::rotate(teams.begin(), players, players + 1);
  }
  return teams;
}

Stage::Stage(const Encounter& shown, const Camera& view, Storey floor, PaintBackend& paint, bool players)
    : encounter(shown),
      camera(view),
      storey(std::move(floor)),
      backend(paint),
      for_players(players),
      teams_(teams_of(shown)) {
  std::vector<std::pair<std::tuple<Coord, Coord, Size>, std::pair<Coord, TokenId>>> standing;
  for (const TokenId id : shown.present()) {
    const Body& body = *shown[id].body;
    if (shows(shown[id]) && !shown[id].is_down())
      standing.push_back({{body.anchor.x(), body.anchor.y(), body.size}, {body.elevation(), id}});
  }
  std::ranges::sort(standing);
  for (auto first = standing.begin(); first != standing.end();) {
    const auto end =
        std::find_if(first, standing.end(), [&](const auto& other) { return other.first != first->first; });
    const auto gaps = static_cast<double>(end - first - 1);
    for (auto token = first; gaps > 0 && token != end; ++token)
      piled_[token->second.second] = 2 * static_cast<double>(token - first) / gaps - 1;
    first = end;
  }
}

std::optional<double> Stage::place_in_pile(TokenId id) const { return piled_.get(id); }

bool Stage::shows(const Token& token) const {
  if (!token.present || (for_players && token.character->hidden)) return false;
  return map().storeys.empty() || storey_at(map(), token.body->anchor.z()).bottom == storey.bottom;
}

bool Stage::shows(ObstructionId id) const {
  const Obstruction& obstruction = encounter.board[id];
  return obstruction.points.size() > 1 && !encounter.label(id).slab && obstruction.bottom < storey.top &&
         obstruction.top > storey.bottom;
}

bool Stage::shows_numbers(const Token& token) const {
  return !for_players || (!token.character->team.empty() && token.character->team == teams_.front());
}

Colour Stage::colour_of(const Token& token) const {
  if (token.character->team.empty()) return theme::no_team;
  const auto place = std::ranges::find(teams_, token.character->team) - teams_.begin();
  return theme::teams[place == 0 ? 0 : 1 + (place - 1) % (theme::teams.size() - 1)];
}

bool Stage::label(Drawing& drawing, mark::Text text, const Frame& round, bool required) {
  const Pixel middle = round.middle();
  std::array<std::pair<Pixel, Pixel>, 4> sides{{{{middle.x(), round.high.y()}, {0.5, 0}},
                                                {{middle.x(), round.low.y()}, {0.5, 1}},
                                                {{round.high.x(), middle.y()}, {0, 0.5}},
                                                {{round.low.x(), middle.y()}, {1, 0.5}}}};
  // What stands upright, such as a door in a wall, is labelled at its side.
  if (round.size().y() > 1.5 * round.size().x()) std::rotate(sides.begin(), sides.begin() + 2, sides.end());
  const Pixel size = backend.measure(text);
  const auto frame_at = [&](const std::pair<Pixel, Pixel>& side) {
    const Pixel corner = side.first - size.cwiseProduct(side.second);
    return Frame::sized(corner.cwiseMin(camera.frame.high - size).cwiseMax(camera.frame.low), size);
  };
  const auto side = std::ranges::find_if(sides, [&](const auto& candidate) {
    const Frame frame = frame_at(candidate).grown(-1);
    return std::ranges::none_of(taken_, [&](const Frame& other) { return frame.meets(other); });
  });
  if (side == sides.end() && !required) return false;
  const Frame frame = frame_at(side == sides.end() ? sides.front() : *side);
  reserve(frame);
  text.at = frame.low;
  text.anchor = {0, 0};
  drawing.add(std::move(text));
  return true;
}

}  // namespace areacast::render
