// What users call a board's obstructions: those of the map, and those that steps have added.
#pragma once

#include "geometry/board/board.hpp"
#include "sim/rules/model/battle_map.hpp"
#include "sim/rules/model/names.hpp"
#include "sim/rules/state/sorted_pairs.hpp"

namespace areacast {

/// A copy is cheap.
class WallNames {
 public:
  explicit WallNames(std::shared_ptr<const BattleMap> map);

  /// Labels the next obstruction that has no label yet.
  void add(const ObstructionLabel& label);
  /// Notes that the last one was raised by a feature.
  void mark_conjured();

  const ObstructionLabel& label(ObstructionId id) const;
  /// Its label's id, or else a name such as `wall12` from its place in the list. Conjured walls take no
  /// place, so a script's names do not depend on whether a use succeeds.
  std::string name_of(ObstructionId id) const;
  /// Those with this name that are still on the board.
  std::vector<ObstructionId> find(std::string_view name, const Board& board) const;

  /// For a thread's own copy; see `with_own_refcount`.
  void use_own_refcounts();

 private:
  /// By the `name_key` of each label's id.
  using ByName = SortedPairs<DiceKey, ObstructionId>;
  struct Loaded {
    std::shared_ptr<const BattleMap> map;
    ByName by_name;
  };

  ObstructionId next_id() const {
    return static_cast<ObstructionId>(loaded_->map->obstructions.size() + added_.size());
  }
  /// The obstruction that `name_of` gives a name such as `wall12`, in its key form.
  std::optional<ObstructionId> numbered(std::string_view key, std::size_t board_size) const;

  std::shared_ptr<const Loaded> loaded_;
  std::vector<ObstructionLabel> added_;
  ByName added_by_name_;
  std::vector<ObstructionId> conjured_;  ///< in order, with those that have since ended
};

}  // namespace areacast
