#include "render/scene/map/legend.hpp"

#include <algorithm>

#include "render/scene/core/theme.hpp"
#include "sim/files/output/log.hpp"

namespace areacast::render {
namespace {

constexpr double legend_row = 26;

/// Lays entries out as words in a paragraph.
class Flow {
 public:
  Flow(Drawing& drawing, PaintBackend& backend, const Pixel& corner, double width)
      : drawing_(drawing), backend_(backend), corner_(corner), width_(width) {}

  /// Writes an entry on a swatch of `ground`, and returns the swatch.
  Frame entry(std::string words, Colour ground) {
    mark::Text text{
        .text = std::move(words), .size = 12, .colour = theme::quiet, .anchor = {0, 0.5}, .width = 200};
    const double length = 30 + backend_.measure(text).x();
    if (next_.x() > 0 && next_.x() + length > width_) next_ = {0, next_.y() + legend_row};
    const Frame swatch = Frame::sized(corner_ + next_, {24, 16});
    text.at = corner_ + next_ + Pixel{30, 8};
    drawing_.add(std::move(text));
    drawing_.add(mark::Rectangle{swatch, ground, 3});
    next_.x() += std::ceil(length) + 18;
    return swatch;
  }
  void shade(std::string words, Colour fill) {
    drawing_.add(mark::Rectangle{entry(std::move(words), theme::floor), fill, 3});
  }
  double height() const { return next_.y() + legend_row; }

 private:
  Drawing& drawing_;
  PaintBackend& backend_;
  Pixel corner_;
  double width_;
  Pixel next_{0, 0};
};

Polyline across(const Frame& swatch) {
  return {swatch.middle() - Pixel{8, 0}, swatch.middle() + Pixel{8, 0}};
}

void list_area(Drawing& drawing, Flow& flow, const AreaFigure& area, bool gridless) {
  if (gridless) flow.shade("affected", theme::lit(Cover::none));
  for (const Cover cover : {Cover::none, Cover::half, Cover::three_quarters}) {
    if (gridless || !std::ranges::contains(area.cells, cover, &LitCell::cover)) continue;
    flow.shade(cover_text(cover), theme::lit(cover));
  }
  for (const AreaFigure::SubArea& sub_area : area.sub_areas) {
    const Frame swatch = flow.entry(sub_area.name, theme::floor);
    drawing.add(mark::Polygon{{sub_area_sign(swatch.middle(), 5.5)}, sub_area_colour(sub_area.id)});
  }
  if (std::ranges::any_of(area.outlines, &Outline::shadowed)) flow.shade("walls' shadow", theme::shadow);
  const Polyline line = across(flow.entry("true outline", theme::floor));
  drawing.add(mark::Lines{{line}, {theme::outline_edge, 3.6}});
  drawing.add(mark::Lines{{line}, {theme::outline, 1.5}});
  if (!area.origins.empty()) draw_origin_sign(drawing, flow.entry("origin", {}).middle());
  if (std::ranges::any_of(area.origins, [](const auto& origin) { return origin.asked.has_value(); }))
    draw_asked_sign(drawing, flow.entry("aimed at", {}).middle());
}

}  // namespace

double draw_legend(Drawing& drawing, const Stage& stage, const LegendContents& contents, const Pixel& corner,
                   double width) {
  Flow flow{drawing, stage.backend, corner, width};
  const bool gridless = stage.map().grid.kind() == GridKind::none;
  if (contents.area != nullptr) list_area(drawing, flow, *contents.area, gridless);
  for (const Obscurement obscures : contents.zones) {
    flow.shade(obscures == Obscurement::none  ? "lingering area"
               : obscures == Obscurement::fog ? "fog"
                                              : "darkness",
               zone_fill(obscures));
  }
  if (has_drops(stage)) flow.shade("open to below", theme::drop);
  for (const WallLook look : contents.walls) {
    const Frame swatch = flow.entry(wall_look_name(look), contents.on_art ? theme::rule : theme::floor);
    draw_wall_lines(drawing, {across(swatch)}, look, 36, contents.on_art);
  }
  std::vector<Team> teams;
  for (const Token& token : stage.encounter.tokens) {
    const Team team = token.character->team;
    if (!stage.shows(token) || team.empty() || std::ranges::contains(teams, team)) continue;
    if (!plan(token.body->box).meets(stage.camera.seen().grown(-1))) continue;
    teams.push_back(team);
    drawing.add(
        mark::Disc{flow.entry(team.text(), {}).middle(), 7, stage.colour_of(token), {theme::white, 1.2}});
  }
  flow.shade(stage.map().scale.text({cell_steps}) + (gridless ? " between margin names" : " a cell"), {});
  return flow.height();
}

}  // namespace areacast::render
