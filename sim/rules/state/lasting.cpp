#include "sim/rules/state/lasting.hpp"

namespace areacast {
namespace {

auto place_of(const Index& index, CastingId id) {
  return std::ranges::lower_bound(index.lasting, id, {}, [](const CastingRef& other) { return other->id; });
}

bool watches_user(const Casting& casting) {
  const Feature& feature = casting.feature();
  return casting.by && (feature.always || (feature.duration && !feature.duration->endings.empty()));
}

bool is_fleeting(const Casting& casting) {
  return casting.feature().duration && casting.feature().duration->one_turn;
}

}  // namespace

void track(Encounter& encounter, const CastingRef& casting) {
  Index& index = encounter.index;
  if (!index.lasting.empty() && index.lasting.back()->id == casting->id) return;
  const auto place = place_of(index, casting->id);
  if (place != index.lasting.end() && (*place)->id == casting->id) return;
  index.lasting.insert(place, casting);
  if (casting->ends) index.expiries.add(*casting->ends, casting->id);
  if (watches_user(*casting)) index.users.add(*casting->by, casting->id);
  if (is_fleeting(*casting)) index.fleeting.push_back(casting->id);
}

void untrack(Encounter& encounter, const Casting& casting) {
  Index& index = encounter.index;
  if (!index.holders.of(casting.id).empty() || encounter.zone_of(casting.id) != nullptr) return;
  const Casting* held = casting.by ? encounter[*casting.by].concentrating.get() : nullptr;
  if (held != nullptr && held->id == casting.id) return;
  const auto place = place_of(index, casting.id);
  if (place == index.lasting.end() || (*place)->id != casting.id) return;
  if (casting.ends) index.expiries.erase(*casting.ends, casting.id);
  if (watches_user(casting)) index.users.erase(*casting.by, casting.id);
  if (is_fleeting(casting)) std::erase(index.fleeting, casting.id);
  index.lasting.erase(place);
}

const CastingRef& lasting(const Encounter& encounter, CastingId id) { return *place_of(encounter.index, id); }

}  // namespace areacast
