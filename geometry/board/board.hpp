// The obstructions as they stand now. A copy is cheap, and is not touched by changes to the original.
#pragma once

#include <memory>
#include <ranges>
#include <utility>

#include "geometry/board/wall_index.hpp"

namespace areacast {

/// Boards with one revision are alike in every way, so caches can key on it.
enum class Revision : std::uint64_t {};

class Board;
/// Most lines plainly cross a wall or miss them all, which takes no exact test.
enum class QuickAnswer : std::uint8_t { clear, unsure, blocked };
using QuickTest = QuickAnswer (*)(const Board&, const Point& from, const Point& to, Sense);

/// Most of a board is one shared index. What has been added since is in a small second one, the overlay, so
/// that a change costs far less than a build.
class Board {
 public:
  explicit Board(std::vector<Obstruction> obstructions = {});

  Revision revision() const { return state_->revision; }
  /// How many ids have been given out.
  std::size_t size() const { return state_->flags.size(); }
  auto ids() const {
    return std::views::iota(std::uint32_t{0}, static_cast<std::uint32_t>(size())) |
           std::views::transform([](std::uint32_t slot) { return ObstructionId{slot}; });
  }
  /// The obstructions that reach into `rect`, and a few more whose bounds do, by rising id.
  std::vector<ObstructionId> ids_near(const Rect& rect) const;
  const Obstruction& operator[](ObstructionId id) const {
    if (flags(id).removed) return nothing;
    return index().holds(id) ? index()[id] : (*overlay())[id];
  }

  bool is_open(ObstructionId id) const { return flags(id).open; }
  /// Whether the obstruction stops any line of that sense. An open obstruction stops nothing.
  bool stops(ObstructionId id, Sense sense) const { return flags(id).stops.has(sense); }
  /// Whether it stops every line of that sense. A terrain, one-way or proximity wall does not.
  bool always_stops(ObstructionId id, Sense sense) const { return flags(id).always.has(sense); }

  void set_open(ObstructionId id, bool open);
  /// Earlier ids and their flags stay as they are.
  ObstructionId add(Obstruction obstruction);
  /// The obstruction keeps its id, but has no points and stops nothing.
  void remove(ObstructionId id);

  /// About how much memory this board has that `other` does not share.
  std::size_t bytes_apart_from(const Board& other) const;

  // The index and `contents()` may still include removed obstructions.
  const Contents& contents() const { return state_->contents; }
  const WallIndex& index() const { return *state_->index; }
  /// The index of recent additions, or null if there is none.
  const WallIndex* overlay() const { return state_->overlay.get(); }

  QuickAnswer quick_answer(const Point& from, const Point& to, Sense sense) const {
    return state_->quick_test(*this, from, to, sense);
  }
  /// Calls `search` with the index and then any overlay, until it returns true.
  template <class Search>
  bool any_index(Search&& search) const {
    for (const WallIndex* each = &index(); each != nullptr; each = each == overlay() ? nullptr : overlay()) {
      if (search(*each)) return true;
    }
    return false;
  }
  /// Both searches work as `Buckets::over` does.
  template <class Visit>
  bool segments_over(const Rect& rect, Visit&& visit) const {
    return any_index([&](const WallIndex& each) { return each.segments().over(rect, visit); });
  }
  template <class Visit>
  bool solids_over(const Rect& rect, Visit&& visit) const {
    return contents().has_solids &&
           any_index([&](const WallIndex& each) { return each.solids().over(rect, visit); });
  }

 private:
  struct Flags {
    Flags(const Obstruction& obstruction, bool is_open);

    bool open;
    bool removed = false;
    Senses stops;
    Senses always;
  };
  struct State {
    std::shared_ptr<const WallIndex> index;
    std::shared_ptr<const WallIndex> overlay;
    std::vector<Flags> flags;
    Contents contents;
    Revision revision{};
    QuickTest quick_test = nullptr;  ///< chosen once, as choosing would add a tenth to the time of a line
  };

  static const Obstruction nothing;

  static std::size_t slot(ObstructionId id) { return std::to_underlying(id); }
  const Flags& flags(ObstructionId id) const { return state_->flags[slot(id)]; }
  /// Copies of the obstructions from id `first` on.
  std::vector<Obstruction> listed_from(std::size_t first) const;
  void adopt(State state);

  std::shared_ptr<const State> state_;
};

}  // namespace areacast
