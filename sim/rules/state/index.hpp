// Look-ups over an encounter's tokens and zones, kept so that a step need not search through them all.
//
// Law: after every step, an encounter's index equals one that is built afresh from its tokens and zones.
#pragma once

#include "sim/rules/state/sorted_pairs.hpp"
#include "sim/rules/state/zone.hpp"

namespace areacast {

/// The steps report each change to the index. A casting *lasts* while it has an effect, a zone or
/// someone's concentration. What a look-up gives is in order, and is good until the next change.
class Index {
 public:
  struct Lasting {
    CastingRef casting;
    bool has_zone = false;
    bool has_concentration = false;

    bool operator==(const Lasting& other) const {
      return casting->id == other.casting->id && has_zone == other.has_zone &&
             has_concentration == other.has_concentration;
    }
  };

  Index() = default;
  Index(std::span<const Token> tokens, std::span<const Zone> zones);

  /// The tokens on the map whose id or name has the same `name_key`.
  auto tokens_named(std::string_view name) const { return by_name_.of(name_key(name)); }
  /// The tokens on the map, by the west side of their boxes.
  const SortedPairs<Coord, TokenId>& by_west_side() const { return by_west_side_; }

  /// The castings that last, the oldest first.
  auto castings() const { return lasting_ | std::views::transform(&Lasting::casting); }
  /// The casting must be one that lasts.
  const CastingRef& casting(CastingId id) const;
  /// The castings that end at a set time, the earliest first.
  auto by_expiry() const { return by_expiry_.all(); }
  /// The castings that end with the turn in which they began.
  std::span<const CastingId> ending_this_turn() const { return ending_this_turn_; }
  /// The castings that may end or become dormant when something happens to their user.
  auto depending_on(TokenId user) const { return by_user_.of(user); }
  /// The tokens that have an effect of this casting.
  auto holders_of(CastingId id) const { return holders_.of(id); }

  auto zones_holding(TokenId token) const { return zones_by_member_.of(token); }
  auto zones_from(TokenId source) const { return zones_by_source_.of(source); }
  /// The zones of fog and darkness.
  std::span<const CastingId> obscuring_zones() const { return obscuring_; }
  /// The zones whose members may change while nothing moves, as when they take only those whom the user sees.
  std::span<const CastingId> zones_to_recheck() const { return to_recheck_; }

  void add_token(TokenId id, const Token& token);
  void move_token(TokenId id, const Body& from, const Body& to);
  void rename_token(TokenId id, const Character& from, const Character& to);
  /// Also removes the token's effects, and its place in any zone.
  void remove_token(TokenId id, const Token& token);

  void add_effect(TokenId holder, const CastingRef& casting);
  void remove_effect(TokenId holder, CastingId id);
  /// Removes the casting's effect from every holder.
  void remove_effects(CastingId id);
  void add_concentration(const CastingRef& casting);
  void remove_concentration(CastingId id);

  /// These two also add or remove the zone's members and source.
  void add_zone(const Zone& zone);
  void remove_zone(const Zone& zone);
  void add_member(CastingId zone, TokenId token) { zones_by_member_.add(token, zone); }
  void remove_member(CastingId zone, TokenId token) { zones_by_member_.erase(token, zone); }
  void change_source(CastingId zone, std::optional<TokenId> from, std::optional<TokenId> to);

  bool operator==(const Index&) const = default;

 private:
  void add_names(TokenId id, const Character& character);
  void remove_names(TokenId id, const Character& character);
  /// Lists the casting if it is not yet listed.
  Lasting& track(const CastingRef& casting);
  /// Clears a reason for the casting to last, if one is given, and drops the casting if none is left.
  void release(CastingId id, bool Lasting::* reason = nullptr);

  SortedPairs<DiceKey, TokenId> by_name_;
  SortedPairs<Coord, TokenId> by_west_side_;

  std::vector<Lasting> lasting_;
  SortedPairs<Moment, CastingId> by_expiry_;
  std::vector<CastingId> ending_this_turn_;
  SortedPairs<TokenId, CastingId> by_user_;
  SortedPairs<CastingId, TokenId> holders_;

  SortedPairs<TokenId, CastingId> zones_by_member_;
  SortedPairs<TokenId, CastingId> zones_by_source_;
  std::vector<CastingId> obscuring_;
  std::vector<CastingId> to_recheck_;
};

}  // namespace areacast
