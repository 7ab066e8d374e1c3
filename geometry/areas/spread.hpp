// An area that spreads round corners, as a 5.1 fireball does.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "geometry/areas/area.hpp"

namespace areacast {

/// A corner that the spread turns at, and how much farther it can go from there.
struct Bend {
  Point at;
  Length left;
};

/// A spread affects all that the area's straight lines do, and also each covered cube with a sample to which
/// the shortest path is no longer than `reach`. Building one does the search, so keep it for many questions.
/// It holds its own copies of the board and the area, and a copy of it is cheap.
class Spread {
 public:
  Spread(const Board& board, const Area& area, Length reach);

  /// A token's cover: `total` when it is shielded, and nothing when the shape misses it. A corner that the
  /// area comes round to is not blocked. `is_source` says that the area comes out of this token.
  std::optional<Cover> exposure(const Body& body, bool is_source = false) const;
  /// The same for the cell-sized cube round `centre`. It agrees with a medium token standing there.
  std::optional<Cover> cell_exposure(const Point& centre) const;

  /// The corners that the spread bends round, nearest first. The spread fills what is in view of the starts,
  /// and what is in view of each bend within the length left.
  std::span<const Bend> bends() const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

}  // namespace areacast
