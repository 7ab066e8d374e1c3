#include "render/scene/map/token_marks.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <utility>

#include "render/scene/core/theme.hpp"
#include "sim/rules/queries/perception.hpp"

namespace areacast::render {
namespace {

/// Under this radius a token is a dot, with no writing on it.
constexpr double smallest_face = 7;

std::string first_letter(std::string_view word) {
  std::size_t length = 1;
  while (length < word.size() && (static_cast<unsigned char>(word[length]) & 0xC0) == 0x80) ++length;
  std::string letter{word.substr(0, length)};
  if (length == 1 && letter[0] >= 'a' && letter[0] <= 'z')
    letter[0] = static_cast<char>(letter[0] - 'a' + 'A');
  return letter;
}

std::string result_text(const Result& result) {
  if (result.attack && !result.attack->hit) return "miss";
  if (result.damage) return *result.damage == 0 ? "0" : fmt::format("−{}", *result.damage);
  if (result.healed) return fmt::format("+{}", *result.healed);
  if (result.save) return result.save->success ? "saves" : "fails";
  return {};
}

std::string odds_text(const Feature& feature, const Odds& odds) {
  if (!feature.damage.empty()) return fmt::format("≈{:.0f}", odds.damage.mean());
  return feature.save || feature.attack ? fmt::format("{:.0f}%", odds.fail_chance * 100) : "";
}

Frame frame_on(const Stage& stage, TokenId id) {
  Frame frame = token_frame(stage.camera, stage.encounter[id]);
  const std::optional<double> place = stage.place_in_pile(id);
  if (!place) return frame;
  const double width = frame.size().x();
  const Pixel middle = frame.middle() + Pixel{1, -1} * *place * width * 0.27;
  return Frame{middle, middle}.grown(width * 0.35);
}

/// The tokens on the page, from the bottom of the pile.
std::vector<TokenId> seen_tokens(const Stage& stage) {
  std::vector<std::pair<decltype(stacking(Token{})), TokenId>> pile;
  for (const TokenId id : stage.encounter.present()) {
    const Token& token = stage.encounter[id];
    if (stage.shows(token) && token_frame(stage.camera, token).meets(stage.camera.frame))
      pile.emplace_back(stacking(token), id);
  }
  std::ranges::sort(pile);
  std::vector<TokenId> ids;
  ids.reserve(pile.size());
  for (const auto& entry : pile) ids.push_back(entry.second);
  return ids;
}

void draw_hit_points(Drawing& drawing, const Stage& stage, const Token& token, const Frame& frame) {
  if (frame.size().x() < 2 * smallest_face || !token.hp() || token.is_down() || !stage.shows_numbers(token))
    return;
  const double share =
      static_cast<double>(*token.hp()) / static_cast<double>(std::max<Amount>(1, *token.max_hp()));
  const Pixel size{frame.size().x() * 0.84, std::clamp(frame.size().x() * 0.09, 2.0, 5.0)};
  const Pixel corner{frame.middle().x() - size.x() / 2, frame.high.y() - size.y() - 1};
  drawing.add(mark::Rectangle{Frame::sized(corner, size).grown(1), theme::ink});
  drawing.add(mark::Rectangle{Frame::sized(corner, {size.x() * share, size.y()}),
                              share > 0.5 ? theme::healthy : theme::warning});
}

/// A token's name, its height off the floor, and its conditions.
std::string caption(const Stage& stage, const Token& token) {
  std::string text = token.name() + "\u200E";  // what follows a right-to-left name stays on its right
  const Coord height = token.body->elevation() - stage.storey.bottom;
  if (height > 0) text += " ↑" + stage.map().scale.text({height});
  if (!token.is_down()) {
    for (const Condition& condition : token.profile->traits.conditions) text += " · " + condition.text();
  }
  return text;
}

}  // namespace

std::string initials(std::string_view name) {
  if (name.empty()) return {};
  const std::size_t digits = name.find_last_not_of("0123456789") + 1;
  if (digits == 0) return std::string{name.substr(0, 3)};
  if (digits < name.size()) return first_letter(name) + std::string{name.substr(digits, 3)};
  const std::size_t space = name.find_last_of(" _");
  const bool two_words = space != std::string_view::npos && space + 1 < name.size();
  return first_letter(name) + (two_words ? first_letter(name.substr(space + 1)) : "");
}

std::vector<Badge> badges_of(const Encounter& encounter, const step::Use& use, const Outcome& outcome,
                             std::span<const Odds> odds) {
  std::vector<Badge> badges;
  const bool harmful = use.feature->is_harmful() || use.feature->name.empty();
  for (std::size_t i = 0; i < outcome.results.size(); ++i) {
    const Result& result = outcome.results[i];
    Badge badge{result.token, Badge::Kind::hit,
                odds.empty() ? result_text(result) : odds_text(*use.feature, odds[i])};
    if (const Feature& feature = outcome.casting->feature(); strikes_later(feature, result.sub_area))
      badge.text = sub_area_name(feature, result.sub_area);
    if (!odds.empty() && encounter[result.token].is_down()) {
      badge.text.clear();  // the fallen would only crowd out the living
    } else if ((result.save && result.save->success) || (result.attack && !result.attack->hit) || !harmful) {
      badge.kind = Badge::Kind::saved;
    } else if (!odds.empty() && use.by &&
               (*use.by == result.token ||
                attitude(encounter, *use.by, result.token) == Attitude::friendly)) {
      badge.kind = Badge::Kind::friend_hit;
      badge.text = badge.text.empty() ? "ally!" : "! " + badge.text;
    }
    badges.push_back(std::move(badge));
  }
  for (const TokenId token : outcome.shielded) badges.push_back({token, Badge::Kind::shielded, "shielded"});
  for (const TokenId token : outcome.spared) badges.push_back({token, Badge::Kind::shielded, "spared"});
  return badges;
}

Colour badge_colour(Badge::Kind kind) {
  switch (kind) {
    case Badge::Kind::hit: return Colour::hex(0xffb08a);
    case Badge::Kind::saved: return theme::white;
    case Badge::Kind::friend_hit: return theme::warning;
    case Badge::Kind::shielded: return theme::safe;
  }
  std::unreachable();
}

Frame token_frame(const Camera& camera, const Token& token) {
  const Pixel centre = camera(plan(token.body->anchor));
  const double radius = camera.pixels(width_of(token.body->size).steps) / 2;
  return Frame{centre, centre}.grown(std::max(2.5, radius - std::min(radius * 0.16, camera.cell * 0.08)));
}

void draw_token_face(Drawing& drawing, const Token& token, Colour colour, const Pixel& centre,
                     double radius) {
  const bool down = token.is_down();
  const double opacity = token.character->hidden ? 0.6 : 1;
  const double rim = std::clamp(radius * 0.11, 0.8, 3.0);
  const Stroke edge{(down ? theme::quiet : theme::white).faded(opacity), rim};
  const Colour fill = (down ? theme::raised : colour).faded(opacity);
  if (token.character->kind == TokenKind::object) {
    drawing.add(mark::Rectangle{Frame{centre, centre}.grown(radius * 0.85), fill, radius * 0.2, edge});
  } else {
    if (radius >= smallest_face)
      drawing.add(mark::Disc{centre + Pixel{0, rim / 2}, radius + rim / 2, theme::ink.faded(0.5 * opacity)});
    drawing.add(mark::Disc{centre, radius - rim / 2, fill, edge});
  }
  if (radius < smallest_face) return;
  const std::string letters = down ? "×" : initials(token.name());
  const double size = std::round(std::min(44.0, radius * (down ? 1.4 : letters.size() > 2 ? 0.68 : 0.86)));
  drawing.add(mark::Text{centre, letters, size, down ? theme::quiet : theme::white, {0.5, 0.52}, true});
}

void draw_tokens(Drawing& drawing, Stage& stage) {
  for (const TokenId id : seen_tokens(stage)) {
    const Token& token = stage.encounter[id];
    const Frame frame = frame_on(stage, id);
    const double radius = frame.size().x() / 2;
    if (stage.encounter.acting() == id)
      drawing.add(mark::Disc{frame.middle(), radius + 5, theme::accent, {theme::ink, 1}});
    draw_token_face(drawing, token, stage.colour_of(token), frame.middle(), radius);
    draw_hit_points(drawing, stage, token, frame);
    stage.reserve(frame.grown(-radius * 0.2));
  }
}

void draw_badges(Drawing& drawing, Stage& stage, std::span<const Badge> badges) {
  std::vector<mark::Text> texts;
  for (const Badge& badge : badges) {
    const Token& token = stage.encounter[badge.token];
    const Frame frame = frame_on(stage, badge.token);
    if (!stage.shows(token) || !frame.meets(stage.camera.frame)) continue;
    const double radius = frame.size().x() / 2;
    const Colour colour = badge_colour(badge.kind);
    drawing.add(mark::Disc{
        frame.middle(), radius + 1, {}, {colour, badge.kind == Badge::Kind::friend_hit ? 5 : 2.5}});
    draw_hit_points(drawing, stage, token, frame);  // over the ring
    if (badge.text.empty() || stage.camera.cell < 2.5 * smallest_face || !stage.shows_numbers(token))
      continue;
    const double size =
        std::round(std::clamp(stage.camera.cell * (badge.text.size() > 7 ? 0.19 : 0.27), 9.0, 14.0));
    const bool hit = badge.kind == Badge::Kind::hit;
    const bool is_under = stage.place_in_pile(badge.token).value_or(0) < 0;
    // In the top or the bottom row, it is drawn in, clear of the map's edge.
    const Frame& room = stage.camera.frame;
    const double y = std::max(room.low.y() + size,
                              std::min(is_under ? frame.high.y() : frame.low.y(), room.high.y() - size));
    texts.push_back({{frame.middle().x(), y},
                     badge.text,
                     size,
                     hit ? theme::white : theme::ink,
                     {0.5, 0.6},
                     true,
                     hit ? theme::outline_edge.opaque() : colour});
    stage.reserve(stage.backend.frame_of(texts.back()));
  }
  for (mark::Text& text : texts) drawing.add(std::move(text));
}

void draw_token_names(Drawing& drawing, Stage& stage, std::span<const Badge> first) {
  if (stage.camera.cell < 3 * smallest_face) return;
  std::vector<TokenId> ids = seen_tokens(stage);
  std::erase_if(ids, [&](TokenId id) { return stage.encounter[id].is_down(); });
  std::ranges::stable_partition(ids,
                                [&](TokenId id) { return std::ranges::contains(first, id, &Badge::token); });
  const double size = std::round(std::clamp(stage.camera.cell * 0.22, 10.0, 13.0));
  for (const TokenId id : ids) {
    const Token& token = stage.encounter[id];
    stage.label(drawing,
                {.text = caption(stage, token),
                 .size = size,
                 .colour = theme::text,
                 .plate = theme::plate,
                 .width = size * 14},
                frame_on(stage, id).grown(1.5));
  }
}

}  // namespace areacast::render
