// An area on one revision of the board, with straight lines or spreading round corners.
#pragma once

#include "geometry/core/grid.hpp"
#include "geometry/placement.hpp"
#include "sim/rules/model/sub_areas.hpp"

namespace areacast {

class Spread;

struct LitCell {
  Cell cell;
  Cover cover = Cover::none;
};

struct PlacedArea {
  Board board;
  AreaSpec spec;
  Placement placement;
  std::optional<TokenId> source;         ///< the token that it comes out of
  std::shared_ptr<const Spread> spread;  ///< if it goes round corners
  std::optional<Layer> asked_layer;
  /// An area that has several origins or sub-areas is made of one part for each. Its own `area()` then only
  /// says where they are.
  std::vector<PlacedArea> parts;
  FeatureRef feature;                    ///< whose sub-areas they are
  SubAreaId sub_area = SubAreaId::main;  ///< of a part

  const Area& area() const { return placement.area; }
  /// The area's parts, or the area itself if it has none.
  std::span<const PlacedArea> each() const { return parts.empty() ? std::span{this, 1} : std::span{parts}; }
  /// Moves the area to a newer revision of the board; the origin stays.
  void adopt(const Board& now, bool spreads);

  /// `total` when the token is shielded, and nothing when the shape misses it.
  std::optional<Cover> exposure(TokenId token, const Body& body) const;
  /// What stands between it and a token that is shielded.
  std::optional<ObstructionId> shield_of(const Body& body) const;
  /// The sub-areas that affect the token.
  SubAreaSet sub_areas_holding(TokenId token, const Body& body) const;
  /// Whether it affects the cell-sized cube round `centre`.
  bool affects_cell(const Point& centre) const;
  /// The layer that results and pictures show.
  Layer layer() const;
  /// Row by row.
  std::vector<Cell> cells(const Grid& grid, Layer layer) const;
  std::vector<LitCell> cells_with_cover(const Grid& grid, Layer layer) const;
};

}  // namespace areacast
