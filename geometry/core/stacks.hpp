// Upright stacks of samples, one bit a layer, laid out for vector code.
#pragma once

#include <bit>
#include <vector>

#include "geometry/core/grid.hpp"

namespace areacast {

/// One bit for each layer of a band, the lowest first.
using LayerMask = std::uint32_t;

/// Layers are handled this many at a time (150 ft). The two spare bits keep every shift in range.
inline constexpr int band_layers = 30;

/// Which band holds a layer, counting from the ground.
constexpr std::size_t band_of(Layer layer) { return layer.index / band_layers; }

/// The bits `first..last`, less those outside a band.
constexpr LayerMask layer_bits(Coord first, Coord last) {
  const Coord low = first < 0 ? 0 : first;
  const Coord high = last >= band_layers ? band_layers - 1 : last;
  return low > high ? 0 : (2U << high) - (1U << low);
}

/// The layers whose height `base + k * cell_steps` is within `low..high`.
constexpr LayerMask layers_between(Coord base, Coord low, Coord high) {
  return layer_bits(ceil_div(low - base, cell_steps), floor_div(high - base, cell_steps));
}

/// Calls `visit(k)` for each bit of `mask`.
template <class Visit>
void each_layer(LayerMask mask, Visit&& visit) {
  for (; mask != 0; mask &= mask - 1) visit(std::countr_zero(mask));
}

/// A batch of stacks.
struct Stacks {
  /// The arrays run this far past `size`, so that a last whole vector can be read and written.
  static constexpr std::size_t padding = 16;

  std::size_t size = 0;
  std::vector<std::int32_t> x, y;
  std::vector<LayerMask> wanted;
  std::vector<std::uint32_t> slot;  ///< where each stack's answer goes

  void reserve(std::size_t count) {
    if (x.size() >= count + padding) return;
    x.resize(count + padding);
    y.resize(count + padding);
    wanted.resize(count + padding);
    slot.resize(count + padding);
  }
  Plan spot(std::size_t index) const { return {x[index], y[index]}; }
};

}  // namespace areacast
