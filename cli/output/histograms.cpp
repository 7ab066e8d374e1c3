#include "cli/output/histograms.hpp"

#include <fmt/format.h>

#include "render/scene/core/theme.hpp"
#include "sim/files/output/log.hpp"

namespace areacast::cli {
namespace {

constexpr double border = 24;
constexpr double gap = 12;
constexpr double padding = 14;
constexpr double header = 84;
constexpr Amount most_bars = 40;
constexpr std::size_t most_panels = 48;

/// The runs in each band of hit points above 0.
struct Bands {
  Amount width = 1;
  std::vector<std::uint64_t> counts;
};

Bands bands_of(const Tally::OfToken& token, Amount most) {
  Bands bands{(most + most_bars - 1) / most_bars};
  bands.counts.resize((most + bands.width - 1) / bands.width);
  for (const auto& [hp, count] : token.hp) {
    if (hp > 0) bands.counts[(hp - 1) / bands.width] += count;
  }
  return bands;
}

void draw_panel(render::Drawing& drawing, const render::Frame& panel, const Token& token,
                const Tally::OfToken& counts, std::uint64_t runs) {
  const render::Frame inner = panel.grown(-padding);
  const auto share = [&](std::uint64_t count) {
    return static_cast<double>(count) / static_cast<double>(runs);
  };
  const auto note = [&](const render::Pixel& at, std::string text, const render::Pixel& anchor,
                        render::Colour colour = render::theme::quiet) {
    drawing.add(render::mark::Text{at, std::move(text), 11, colour, anchor});
  };
  drawing.add(render::mark::Rectangle{panel, render::theme::panel, 8});
  drawing.add(render::mark::Text{.at = inner.low,
                                 .text = token.name(),
                                 .size = 14,
                                 .colour = render::theme::text,
                                 .bold = true,
                                 .width = 170});
  drawing.add(render::mark::Text{{inner.high.x(), inner.low.y() + 1},
                                 share_text(share(counts.down.count)) + " down",
                                 13,
                                 counts.down.count > 0 ? render::theme::harm : render::theme::quiet,
                                 {1, 0}});

  const Amount most = std::max({Amount{1}, token.max_hp().value_or(0), counts.hp.rbegin()->first});
  const Bands bands = bands_of(counts, most);
  const std::uint64_t tallest = std::max(counts.down.count, std::ranges::max(bands.counts));
  const render::Frame plot{inner.low + render::Pixel{34, 46}, inner.high - render::Pixel{0, 18}};
  const auto bar = [&](double left, double right, std::uint64_t count, render::Colour colour) {
    const double height = plot.size().y() * static_cast<double>(count) / static_cast<double>(tallest);
    if (count > 0)
      drawing.add(render::mark::Rectangle{
          {{left, plot.high.y() - std::max(height, 1.0)}, {right, plot.high.y()}}, colour});
  };
  drawing.line(plot.low, {plot.high.x(), plot.low.y()}, {render::theme::rule, 1, 3});
  note(plot.low - render::Pixel{5, 0}, fmt::format("{:.0f}%", 100 * share(tallest)), {1, 0.5});

  // Being down has a bar of its own, apart from the bands.
  constexpr double down_width = 10;
  const double left = plot.low.x() + down_width + 4;
  const auto x_of = [&](double hp) { return left + (plot.high.x() - left) * hp / static_cast<double>(most); };
  bar(plot.low.x(), plot.low.x() + down_width, counts.down.count, render::theme::harm);
  for (Amount from = 0; const std::uint64_t count : bands.counts) {
    const Amount to = std::min(from + bands.width, most);
    bar(x_of(static_cast<double>(from)) + 0.5, x_of(static_cast<double>(to)) - 0.5, count,
        render::theme::safe);
    from = to;
  }
  drawing.line({plot.low.x(), plot.high.y()}, plot.high, {render::theme::rule});
  note({plot.low.x() + down_width / 2, plot.high.y() + 4}, "0", {0.5, 0});
  note(plot.high + render::Pixel{0, 4}, fmt::format("{} hp", most), {1, 0});

  const double mean = counts.mean_hp().value;
  const double x = std::max(x_of(mean - 0.5), plot.low.x() + down_width / 2);
  drawing.line({x, plot.low.y() - 5}, {x, plot.high.y()}, {render::theme::text, 1, 3});
  note({x, plot.low.y() - 6}, fmt::format("mean {:.1f}", mean), {(x - plot.low.x()) / plot.size().x(), 1},
       render::theme::text);
}

}  // namespace

std::string share_text(double share) { return percent(share, 1); }

render::Drawing histograms_of(const Simulation& simulation, const std::string& title,
                              const std::string& subtitle) {
  const Tally& tally = simulation.tally;
  std::vector<std::size_t> shown;
  for (std::size_t index = 0; index < tally.tokens.size(); ++index) {
    if (!tally.tokens[index].hp.empty()) shown.push_back(index);
  }
  std::string caption = "Hit points at the end, as a share of " + subtitle;
  if (shown.empty()) caption = "No token has hit points.";
  if (shown.size() > most_panels) {
    caption += fmt::format("; the first {} of {} tokens", most_panels, shown.size());
    shown.resize(most_panels);
  }

  const std::size_t columns = shown.size() <= 4 ? 2 : shown.size() <= 9 ? 3 : 4;
  const render::Pixel panel{310, 180};
  const auto corner = [&](std::size_t column, std::size_t row) {
    return render::Pixel{border + static_cast<double>(column) * (panel.x() + gap),
                         header + static_cast<double>(row) * (panel.y() + gap)};
  };
  render::Drawing drawing{corner(columns, (shown.size() + columns - 1) / columns) +
                          render::Pixel::Constant(border - gap)};
  const double width = drawing.size.x() - 2 * border;
  drawing.add(render::mark::Rectangle{{{0, 0}, drawing.size}, render::theme::page});
  drawing.add(render::mark::Text{.at = {border, 20},
                                 .text = title,
                                 .size = 22,
                                 .colour = render::theme::text,
                                 .bold = true,
                                 .width = width});
  drawing.add(render::mark::Text{
      .at = {border, 52}, .text = caption, .colour = render::theme::quiet, .width = width});
  for (std::size_t place = 0; const std::size_t index : shown) {
    draw_panel(drawing, render::Frame::sized(corner(place % columns, place / columns), panel),
               simulation.first_end.tokens[index], tally.tokens[index], tally.runs);
    ++place;
  }
  return drawing;
}

}  // namespace areacast::cli
