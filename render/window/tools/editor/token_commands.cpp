#include "render/window/tools/editor/token_commands.hpp"

#include <fmt/format.h>

#include "geometry/lines.hpp"
#include "render/window/tools/document/step_yaml.hpp"

namespace areacast::render {
namespace {

/// The nearest free place within three widths of `token` and on its side of the walls, or else its own.
Plan free_place_near(const Token& token, const Encounter& now, Snap snap) {
  const Grid& grid = now.map->grid;
  const Coord width = std::max(cell_steps, width_of(token.body->size).steps);
  Plan foot = plan(token.foot);
  Coord least = std::numeric_limits<Coord>::max();
  for (int place = 48; place >= 0; --place) {
    const Plan spot = snapped_foot(grid, plan(token.foot) + Plan{place % 7 - 3, place / 7 - 3} * width,
                                   token.body->size, snap);
    const Point anchor = raised(spot, token.body->anchor.z());
    const Coord distance = (spot - plan(token.foot)).squaredNorm();
    const auto is_in_way = [&](const Token& other) {
      return other.present && other.body->box.meets(Box::around(anchor, width / 3));
    };
    if (distance >= least || std::ranges::any_of(now.tokens, is_in_way) ||
        is_blocked(now.board, token.body->anchor, anchor))
      continue;
    least = distance;
    foot = spot;
  }
  return foot;
}

}  // namespace

void set_selected_elevation(ToolContext& context, Coord height) {
  const Encounter& now = context.document.now();
  if (!context.selected || height == now[*context.selected].body->elevation()) return;
  context.add_step(fmt::format("place: {{token: {}, elevation: {}}}", token_yaml(*context.selected, now),
                               feet_yaml(height, now.map->scale)));
  context.select(context.selected);
}

void raise_selected(ToolContext& context, int notches) {
  if (!context.selected) return;
  const Coord height = context.document.now()[*context.selected].body->elevation();
  set_selected_elevation(context, std::max<Coord>(0, height + notches * cell_steps));
}

void resize_selected(ToolContext& context, int notches) {
  if (!context.selected) return;
  const Encounter& now = context.document.now();
  const std::ptrdiff_t index =
      std::ranges::find(token_sizes, now[*context.selected].body->size) - token_sizes.begin() + notches;
  if (index < 0 || index >= std::ssize(token_sizes)) return;
  context.add_step(fmt::format("set: {{token: {}, size: {}}}", token_yaml(*context.selected, now),
                               size_word(token_sizes[index])));
}

void remove_selected(ToolContext& context) {
  if (context.selected) context.add_step("remove: " + token_yaml(*context.selected, context.document.now()));
}

void duplicate_selected(ToolContext& context) {
  if (!context.selected) return;
  const Encounter& now = context.document.now();
  const Token& token = now[*context.selected];
  const std::string line =
      fmt::format("add: {{{}, copy: {}, at: {}, elevation: {}}}", naming_keys(token.name(), now),
                  token_yaml(*context.selected, now),
                  foot_yaml(free_place_near(token, now, context.snap), token.body->size, now),
                  feet_yaml(token.foot.z(), now.map->scale));
  if (context.add_step(line)) context.selected = context.document.now().present().back();
}

}  // namespace areacast::render
