#include "sim/rules/state/wall_names.hpp"

#include <charconv>
#include <utility>

#include "sim/rules/state/memo.hpp"

namespace areacast {
namespace {

constexpr std::string_view unnamed_prefix = "wall";

}  // namespace

WallNames::WallNames(std::shared_ptr<const BattleMap> map) {
  std::vector<ByName::Pair> names;
  for (std::uint32_t slot = 0; const ObstructionLabel& label : map->labels) {
    if (!label.id.empty()) names.push_back({name_key(label.id), ObstructionId{slot}});
    ++slot;
  }
  loaded_ = std::make_shared<const Loaded>(Loaded{std::move(map), ByName{std::move(names)}});
}

void WallNames::add(const ObstructionLabel& label) {
  if (!label.id.empty()) added_by_name_.add(name_key(label.id), next_id());
  added_.push_back(label);
}

void WallNames::mark_conjured() { conjured_.push_back(ObstructionId{std::to_underlying(next_id()) - 1}); }

const ObstructionLabel& WallNames::label(ObstructionId id) const {
  static const ObstructionLabel none;
  const std::size_t slot = std::to_underlying(id);
  const BattleMap& map = *loaded_->map;
  if (slot < map.obstructions.size()) return slot < map.labels.size() ? map.labels[slot] : none;
  return id < next_id() ? added_[slot - map.obstructions.size()] : none;
}

std::string WallNames::name_of(ObstructionId id) const {
  if (!label(id).id.empty()) return label(id).id;
  const auto skipped = std::ranges::lower_bound(conjured_, id) - conjured_.begin();
  return std::string{unnamed_prefix} + std::to_string(std::to_underlying(id) + 1 - skipped);
}

std::optional<ObstructionId> WallNames::numbered(std::string_view key, std::size_t board_size) const {
  if (!key.starts_with(unnamed_prefix)) return std::nullopt;
  std::size_t number = 0;
  const char* end = key.data() + key.size();
  if (std::from_chars(key.data() + unnamed_prefix.size(), end, number).ptr != end) return std::nullopt;
  if (number < 1 || number > board_size - conjured_.size()) return std::nullopt;
  std::size_t slot = number - 1;
  for (const ObstructionId skipped : conjured_) slot += std::to_underlying(skipped) <= slot ? 1 : 0;
  const auto id = static_cast<ObstructionId>(slot);
  return label(id).id.empty() ? std::optional{id} : std::nullopt;
}

std::vector<ObstructionId> WallNames::find(std::string_view name, const Board& board) const {
  const std::string key = key_form(name);
  std::vector<ObstructionId> ids;
  const auto take = [&](ObstructionId id) {
    if (!board[id].points.empty()) ids.push_back(id);
  };
  for (const ByName* names : {&loaded_->by_name, &added_by_name_}) {
    for (const ObstructionId id : names->of(name_key(name))) {
      if (key_form(label(id).id) == key) take(id);
    }
  }
  if (const auto id = ids.empty() ? numbered(key, board.size()) : std::nullopt) take(*id);
  return ids;
}

void WallNames::use_own_refcounts() { loaded_ = with_own_refcount(loaded_); }

}  // namespace areacast
