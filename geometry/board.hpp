// The obstructions as they stand now. A copy is cheap, and is not touched by changes to the original.
#pragma once

#include <memory>

#include "geometry/wall_index.hpp"

namespace areacast {

/// Boards with one revision are alike in every way, so caches can key on it.
enum class Revision : std::uint64_t {};

class Board {
 public:
  explicit Board(std::vector<Obstruction> obstructions = {});

  const WallIndex& index() const { return *state_->index; }
  Revision revision() const { return state_->revision; }
  const std::vector<Obstruction>& obstructions() const { return index().obstructions(); }
  const Obstruction& operator[](ObstructionId id) const { return obstructions()[slot(id)]; }

  bool is_open(ObstructionId id) const { return state_->flags[slot(id)].open; }
  /// Whether it stops any line of that sense. An open obstruction stops nothing.
  bool stops(ObstructionId id, Sense sense) const { return state_->flags[slot(id)].stops.has(sense); }
  /// Whether it stops them all, as a terrain, one-way or proximity wall does not.
  bool always_stops(ObstructionId id, Sense sense) const { return state_->flags[slot(id)].always.has(sense); }

  /// Flips a flag; the index is kept.
  void set_open(ObstructionId id, bool open);
  /// Replaces the index. Earlier ids and their flags stay as they are.
  ObstructionId add(Obstruction obstruction);
  /// Replaces the index. The obstruction keeps its id, but has no points and stops nothing.
  void remove(ObstructionId id);

 private:
  struct Flags {
    Flags(const Obstruction& obstruction, bool is_open);

    bool open;
    Senses stops;
    Senses always;
  };
  struct State {
    std::shared_ptr<const WallIndex> index;
    std::vector<Flags> flags;
    Revision revision{};
  };

  static std::size_t slot(ObstructionId id) { return static_cast<std::size_t>(id); }
  void adopt(State state);

  std::shared_ptr<const State> state_;
};

}  // namespace areacast
