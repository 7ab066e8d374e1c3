// One view of an encounter: its camera, its storey, and whether it is for the players or the GM.
#pragma once

#include "render/scene/core/camera.hpp"
#include "sim/rules/encounter.hpp"

namespace areacast::render {

/// The storey that holds a height. A map with none is one storey of every height.
Storey storey_at(const BattleMap& map, Coord z);

/// The teams in the order of their colours. The first is the players': one with a name such as `party`, or
/// else the first to appear that is not named as their enemy. It is the empty team if there is no such team.
std::vector<Team> teams_of(const Encounter& encounter);

class Stage {
 public:
  Stage(const Encounter& shown, const Camera& view, Storey floor, PaintBackend& paint, bool players = false);

  const Encounter& encounter;
  Camera camera;
  Storey storey;
  PaintBackend& backend;
  bool for_players;

  const BattleMap& map() const { return *encounter.map; }
  /// Whether a token or an obstruction is on this storey, and not hidden from the viewer.
  bool shows(const Token& token) const;
  bool shows(ObstructionId id) const;
  /// Whether the viewer may see a token's hit points and odds.
  bool shows_numbers(const Token& token) const;
  Colour colour_of(const Token& token) const;
  /// Standing tokens of one size on one spot are fanned out, the lowest first, so that each can be seen. This
  /// is the token's place in its fan, from -1 to 1; nothing if it stands alone.
  std::optional<double> place_in_pile(TokenId id) const;

  /// Keeps later labels off a part of the page.
  void reserve(const Frame& frame) { taken_.push_back(frame); }
  /// Adds a label at the first side of `round` where it hides nothing: below, above, right or left. If no
  /// side is free, the label is left out unless it is `required`. Returns whether the label is added.
  bool label(Drawing& drawing, mark::Text text, const Frame& round, bool required = false);

 private:
  std::vector<Team> teams_;
  std::vector<Frame> taken_;
  Table<TokenId, double> piled_;
};

}  // namespace areacast::render
