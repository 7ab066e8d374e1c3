#include "render/scene/core/chart.hpp"

#include <fmt/format.h>

#include "sim/files/output/log.hpp"
#include "sim/study/lab/best_shots.hpp"

namespace areacast::render {
namespace {

constexpr double line_height = 14;
constexpr double axis_room = 20;

/// 1, 2 or 5 times a power of ten, and at least 1, which goes into `span` no more than `most` times.
double round_step(double span, double most) {
  const double least = std::max(1.0, span / most);
  const double power = std::pow(10.0, std::floor(std::log10(least)));
  for (const double times : {1, 2, 5}) {
    if (power * times >= least) return power * times;
  }
  return power * 10;
}

/// Heights as near as may be to those wanted, which are in order, with a line between each and the next.
std::vector<double> spaced(std::vector<double> heights, double lowest) {
  for (std::size_t index = 1; index < heights.size(); ++index)
    heights[index] = std::max(heights[index], heights[index - 1] + line_height);
  for (std::size_t index = heights.size(); index-- > 0; lowest = heights[index] - line_height)
    heights[index] = std::min(heights[index], lowest);
  return heights;
}

/// The chance of each band of `width` values above 0.
std::vector<double> bands_of(const Distribution& odds, Amount width, std::size_t count) {
  std::vector<double> bands(count);
  for (const auto& [value, chance] : odds.chances()) {
    const auto band = static_cast<std::size_t>((value - 1) / width);
    if (value > 0 && band < count) bands[band] += chance;
  }
  return bands;
}

}  // namespace

mark::Text caption(const Pixel& at, std::string text, const Pixel& anchor, Colour colour, double width) {
  return {.at = at, .text = std::move(text), .size = 11, .colour = colour, .anchor = anchor, .width = width};
}

void draw_curves(Drawing& drawing, const Frame& frame, const std::vector<Curve>& curves,
                 const std::vector<Tick>& ticks) {
  double most = 1;
  std::size_t longest = 0;
  for (const Curve& curve : curves) {
    for (const Eigen::Vector2d& point : curve.points) most = std::max(most, point.y());
    longest = std::max(longest, curve.name.size());
  }
  const double step = round_step(most, 6);
  const int steps = static_cast<int>(std::ceil(most / step));
  const double names = std::min(0.38 * frame.size().x(), 6.4 * static_cast<double>(longest) + 8);
  const Frame plot{frame.low + Pixel{30, 8}, frame.high - Pixel{names + 14, axis_room}};
  const double span = ticks.back().at - ticks.front().at;
  const auto place = [&](double x, double y) {
    return Pixel{plot.low.x() + plot.size().x() * (span > 0 ? (x - ticks.front().at) / span : 1),
                 plot.high.y() - plot.size().y() * y / (step * steps)};
  };
  for (int line = 0; line <= steps; ++line) {
    const double y = place(0, line * step).y();
    drawing.line({plot.low.x(), y}, {plot.high.x(), y}, {line == 0 ? theme::rule : theme::raised});
    drawing.add(caption({plot.low.x() - 6, y}, fmt::format("{:g}", line * step), {1, 0.5}));
  }
  for (double last = -line_height; const auto& [at, text] : ticks) {
    const Pixel foot = place(at, 0);
    if (foot.x() - last >= 22) drawing.add(caption({last = foot.x(), foot.y() + 5}, text, {0.5, 0}));
  }

  std::vector<std::pair<double, const Curve*>> ends;
  for (std::size_t index = curves.size(); index-- > 0;) {
    const Curve& curve = curves[index];
    Polyline line;
    for (const Eigen::Vector2d& point : curve.points) line.push_back(place(point.x(), point.y()));
    drawing.add(mark::Disc{line.back(), curve.width + 0.5, curve.colour});
    if (static_cast<double>(index) * line_height <= plot.size().y())
      ends.emplace(ends.begin(), line.back().y(), &curve);
    drawing.add(mark::Lines{{std::move(line)}, {curve.colour, curve.width}});
  }
  std::ranges::stable_sort(ends, {}, [](const auto& end) { return end.first; });
  std::vector<double> heights(ends.size());
  std::ranges::transform(ends, heights.begin(), [](const auto& end) { return end.first; });
  heights = spaced(heights, plot.high.y());
  for (std::size_t index = 0; const auto& [y, curve] : ends) {
    const Pixel at{plot.high.x() + 16, heights[index++]};
    drawing.line({plot.high.x() + 4, y}, at - Pixel{3, 0}, {curve->colour.faded(0.5)});
    drawing.add(caption(at, curve->name, {0, 0.5}, curve->colour.opaque(), names));
  }
}

void draw_ridges(Drawing& drawing, const Frame& frame, const std::vector<Ridge>& ridges, double name_width) {
  Amount most = 1;
  for (const Ridge& ridge : ridges) {
    for (const Ridge::Plot& each : ridge.plots) most = std::max(most, quantile(*each.odds, 0.9995));
  }
  const Frame plot{frame.low + Pixel{name_width + 8, 0}, frame.high - Pixel{38, axis_room}};
  const Amount width = 1 + most / static_cast<Amount>(plot.size().x() / 2);
  const auto count = static_cast<std::size_t>((most + width - 1) / width);
  const auto x_of = [&](double value) {
    return plot.low.x() + plot.size().x() * value / (static_cast<double>(count * width) + 0.5);
  };
  const double step = round_step(static_cast<double>(most), plot.size().x() / 40);
  for (int line = 0; line * step <= static_cast<double>(most); ++line) {
    const double x = x_of(line * step);
    drawing.line({x, plot.low.y()}, {x, plot.high.y()}, {theme::raised});
    drawing.add(caption({x, plot.high.y() + 5}, fmt::format("{:g}", line * step), {0.5, 0}));
  }
  drawing.add(caption({frame.high.x(), plot.high.y() + 5}, "mean", {1, 0}));

  const double pitch = plot.size().y() / static_cast<double>(ridges.size());
  for (double base = plot.low.y(); const auto& [name, plots] : ridges) {
    base += pitch;
    std::vector<std::vector<double>> bands;
    double tallest = 1e-12;
    for (const Ridge::Plot& each : plots)
      tallest = std::max(tallest, std::ranges::max(bands.emplace_back(bands_of(*each.odds, width, count))));
    for (std::size_t index = plots.size(); index-- > 0;) {
      Polyline line{{x_of(0.5), base}};
      for (double from = 0.5; const double chance : bands[index]) {
        const double y = base - (pitch - 4) * chance / tallest;
        line.insert(line.end(), {{x_of(from), y}, {x_of(from + static_cast<double>(width)), y}});
        from += static_cast<double>(width);
      }
      line.emplace_back(line.back().x(), base);
      const Colour colour = plots[index].colour;
      drawing.add(mark::Polygon{{std::move(line)}, index == 0 ? colour.faded(0.5) : Colour{}, {colour}});
    }
    drawing.line({plot.low.x(), base}, {plot.high.x(), base}, {theme::rule, 1.2});
    const Distribution& odds = *plots.front().odds;
    const double middle = base - std::min(pitch / 2, 9.0);
    drawing.add(mark::Disc{{x_of(odds.mean()), base}, 2.5, theme::text});
    drawing.add(caption({frame.low.x(), middle}, name, {0, 0.5}, theme::text, name_width));
    drawing.add(caption({frame.high.x(), middle}, fmt::format("{:.1f}", odds.mean()), {1, 0.5}, theme::text));
    if (const double none = 1 - odds.at_least(1); none >= 0.005) {
      mark::Text text = caption({plot.high.x(), base - 2}, percent(none) + " none", {1, 1});
      text.plate = theme::panel.faded(0.8);
      drawing.add(std::move(text));
    }
  }
}

}  // namespace areacast::render
