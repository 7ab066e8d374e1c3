// The kernel's queries as an engineer would write them on Embree: with the kernel's own shape test and cache
// of samples, and no ray cast once its answer cannot matter.
#pragma once

#include "geometry/lighting.hpp"
#include "tests/bench/rays.hpp"

namespace areacast::bench {

class RayLighting {
 public:
  /// The lit layers of each stack that `Lighting::light` gives, in its order. They fit one band.
  const std::vector<LayerMask>& light(Rays& rays, const Mesh& mesh, const Board& board, const Grid& grid,
                                      const Area& area, LayerRange layers);

 private:
  /// A sample that waits on a line.
  struct Waiting {
    std::uint32_t stack;
    LayerMask layer;
    std::uint32_t line;
    int upright_leg = -1;  ///< the sample's number, if it needs one after this line
  };

  void add_straight(Rays& rays, const Point& start, const Point& offset, int sample);
  void add_legs(Rays& rays, const Mesh& mesh, const Route& route, const Cube& form, int sample);

  void collect(Rays& rays, const Area& area, const Cube& form);

  Lighting shapes_;
  std::span<const CellStack> stacks_;
  std::vector<Plan> centres_;
  std::vector<const cells::KeptLayers*> kept_;
  std::vector<LayerMask> lit_;
  std::vector<std::uint32_t> dark_;  ///< the stacks with a covered layer that is not lit yet
  std::vector<Waiting> waiting_;
};

bool ray_has_line(Rays& rays, const Body& from, const Body& to);
/// For boards on which nothing only grants cover.
Cover ray_cover_between(Rays& rays, const Body& from, const Body& to);

}  // namespace areacast::bench
