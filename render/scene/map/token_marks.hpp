// Tokens, with their names, hit points and results.
#pragma once

#include <span>

#include "render/scene/map/stage.hpp"
#include "sim/play/order.hpp"
#include "sim/rules/queries/odds.hpp"

namespace areacast::render {

/// A token's part in a step, in a word or a number.
struct Badge {
  enum class Kind { hit, saved, friend_hit, shielded };
  TokenId token{};
  Kind kind = Kind::hit;
  std::string text;
};

/// One for each target and for each token that is shielded or spared. A preview gives `odds`, one for each
/// of its results.
std::vector<Badge> badges_of(const Encounter& encounter, const step::Use& use, const Outcome& outcome,
                             std::span<const Odds> odds = {});

Colour badge_colour(Badge::Kind kind);

/// Tokens that compare less lie under others: the fallen, the large and the low, so that none is hidden.
inline auto stacking(const Token& token) {
  return std::tuple{!token.is_down(), -static_cast<int>(token.body->size), token.body->elevation()};
}

/// The square round a token's disc.
Frame token_frame(const Camera& camera, const Token& token);

/// A token's disc alone, which panels show too.
void draw_token_face(Drawing& drawing, const Token& token, Colour colour, const Pixel& centre, double radius);

void draw_tokens(Drawing& drawing, Stage& stage);
/// Draws each badge's ring and text. A badge over its own token needs no room, so these can be drawn after
/// the names.
void draw_badges(Drawing& drawing, Stage& stage, std::span<const Badge> badges);
/// Draws names where there is room. Tokens with a badge in `first` are labelled first.
void draw_token_names(Drawing& drawing, Stage& stage, std::span<const Badge> first = {});

/// The first letter of a name, and the number that it ends in or the first letter of its last word.
std::string initials(std::string_view name);

}  // namespace areacast::render
