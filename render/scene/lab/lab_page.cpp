#include "render/scene/lab_page.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "render/scene/lab/lab_cards.hpp"

namespace areacast::render {
namespace {

constexpr double row_height = 24;
constexpr std::size_t most_ridges = 14;

/// The title of several subjects that are all changed versions of one feature. Otherwise it is empty.
std::string shared_title(const LabReport& report) {
  const LabFeature& first = report.subjects.front().subject;
  const std::string start = first.label.substr(0, first.title_size) + ", ";
  const auto is_version = [&](const Appraisal& each) { return each.subject.label.starts_with(start); };
  const bool is_shared = report.subjects.size() > 1 && std::ranges::all_of(report.subjects, is_version);
  return is_shared ? first.label.substr(0, first.title_size) : "";
}

/// A label without the title that the page's heading already gives, which leaves room for what differs.
std::string short_label(const LabReport& report, const Appraisal& each) {
  const auto is_same = [&](const Appraisal& other) { return &other == &each; };
  const std::size_t shared = std::ranges::any_of(report.subjects, is_same) ? shared_title(report).size() : 0;
  return each.subject.label.substr(shared == 0 ? 0 : shared + 2);
}

void add_header(LabSheet& sheet) {
  const LabReport& report = sheet.report;
  const Appraisal& first = report.subjects.front();
  const bool alone = report.subjects.size() == 1;
  const double width = sheet.width() - (alone ? 190 : 0);
  const double right = sheet.drawing.size.x() - LabSheet::border;
  const auto add = [&](double y, std::string text, double size, Colour colour, double room) {
    sheet.drawing.add(mark::Text{.at = {LabSheet::border, y},
                                 .text = std::move(text),
                                 .size = size,
                                 .colour = colour,
                                 .bold = size > 20,
                                 .width = room});
  };
  const std::string shared = shared_title(report);
  const std::string all =
      fmt::format("{} {}", report.subjects.size(), shared.empty() ? "features" : "versions of " + shared);
  add(18, alone ? first.subject.label : fmt::format("{} against {}", all, report.reference.subject.label), 24,
      theme::text, width);
  add(52, alone ? subject_summary(report, first) : conditions_text(report), 13, theme::quiet, width);
  sheet.drawing.size.y() = 84;
  if (!alone) return;
  sheet.drawing.add(
      mark::Text{{right, 8}, ratio_text(report.share(first)), 36, sheet.colour_of(first), {1, 0}, true});
  sheet.drawing.add(mark::Text{.at = {right, 52},
                               .text = measure_text(report),
                               .colour = theme::text,
                               .anchor = {1, 0},
                               .width = 180});
  add(72, conditions_text(report), 11, theme::quiet, sheet.width());
  sheet.drawing.size.y() = 98;
}

/// A column of the table that is beside the bars.
struct Figure {
  std::string heading;
  double width = 0;
  std::function<std::string(const Appraisal&)> text;
};

std::vector<Figure> figures_of(const LabSheet& sheet) {
  const LabReport& report = sheet.report;
  const auto pair = [](const char* format, double sparing, double regardless) {
    return fmt::format(fmt::runtime(format), sparing, regardless);
  };
  std::vector<Figure> figures{{"cells", 96, [&](const Appraisal& each) {
                                 const CellCount& cells =
                                     each.under(report.lab.rules->measures.coverage).cells;
                                 return fmt::format("{} to {}", cells.least, cells.most);
                               }}};
  for (std::size_t index = 0; sheet.is_wide() && index < report.formations.size(); ++index) {
    figures.push_back({report.formations[index].name, 58, [=](const Appraisal& each) {
                         const auto& [sparing, regardless] = each.formations.shots[index];
                         return pair("{} ({})", sparing.hits.foes, regardless.hits.foes);
                       }});
  }
  const auto add_mean = [&](const char* heading, Series Appraisal::* series, double Hits::* measure) {
    figures.push_back({heading, measure == &Hits::foes ? 76.0 : 92.0, [=](const Appraisal& each) {
                         return pair("{:.1f} ({:.1f})", (each.*series).mean(&BestShots::sparing).*measure,
                                     (each.*series).mean(&BestShots::regardless).*measure);
                       }});
  };
  add_mean("mean foes", &Appraisal::formations, &Hits::foes);
  if (sheet.is_wide() && !report.counts_foes) add_mean("damage", &Appraisal::formations, &Hits::damage);
  if (report.fights.empty()) return figures;
  if (sheet.is_wide()) add_mean("on the map", &Appraisal::fights, &Hits::foes);
  figures.push_back({"map share", 68, [&](const Appraisal& each) {
                       return ratio_text(report.share(each, &Appraisal::fights));
                     }});
  return figures;
}

void add_shares(LabSheet& sheet) {
  const LabReport& report = sheet.report;
  Drawing& drawing = sheet.drawing;
  const Frame room = sheet.card(sheet.take_row(14 + row_height * static_cast<double>(sheet.compared.size())),
                                "Share", measure_text(report) + ", sparing allies (and not sparing them)");
  double right = room.high.x();
  const std::vector<Figure> figures = figures_of(sheet);
  for (auto figure = figures.rbegin(); figure != figures.rend(); right -= figure++->width) {
    drawing.add(caption({right, room.low.y() - 2}, figure->heading, {1, 0}));
    for (double y = room.low.y() + 14 - row_height / 2; const Appraisal* each : sheet.compared)
      drawing.add(mark::Text{{right, y += row_height}, figure->text(*each), 12, theme::text, {1, 0.5}});
  }

  double most = 1;
  std::size_t longest = 0;
  for (const Appraisal* each : sheet.compared) {
    most = std::max(most, report.share(*each).value_or(0));
    longest = std::max(longest, short_label(report, *each).size());
  }
  const double names = std::min((right - room.low.x()) / 2, 7 * static_cast<double>(longest) + 10);
  const double left = room.low.x() + names + 56;
  const double scale = (right - left) / most;
  for (double y = room.low.y() + 14 - row_height / 2; const Appraisal* each : sheet.compared) {
    y += row_height;
    drawing.add(mark::Text{.at = {room.low.x(), y},
                           .text = short_label(report, *each),
                           .size = 12,
                           .colour = theme::text,
                           .anchor = {0, 0.5},
                           .width = names});
    drawing.add(mark::Text{
        {left - 8, y}, ratio_text(report.share(*each)), 13, sheet.colour_of(*each), {1, 0.5}, true});
    const double length = scale * report.share(*each).value_or(0);
    drawing.add(mark::Rectangle{{{left, y - 6}, {left + std::max(1.0, length), y + 6}},
                                sheet.colour_of(*each),
                                length > 4 ? 2.0 : 0});
  }
  drawing.line({left + scale, room.low.y() + 14}, {left + scale, room.high.y()}, {theme::quiet, 1, 3});
  drawing.add(caption({left + scale, room.low.y() - 2}, "100%", {0.5, 0}));
}

void draw_headings(LabSheet& sheet, const Frame& frame) {
  const LabReport& report = sheet.report;
  std::vector<Curve> curves;
  const auto add = [&](std::string name, Colour colour, const Footprints& footprints) {
    const std::vector<double>& cells = footprints.by_heading;
    if (cells.empty()) return;
    Curve& curve = curves.emplace_back(Curve{std::move(name), colour, 1.5});
    for (std::size_t index = 0; index <= cells.size() / 4; ++index)
      curve.points.emplace_back(360 * static_cast<double>(index) / static_cast<double>(cells.size()),
                                cells[index]);
  };
  const Coverage rule = report.lab.rules->measures.coverage;
  const bool alone = report.subjects.size() == 1;
  for (const Appraisal& subject : report.subjects)
    add(alone ? coverage_word(rule) : short_label(report, subject), sheet.colour_of(subject),
        subject.under(rule));
  for (const Coverage other : coverage_rules) {
    if (alone && other != rule)
      add(coverage_word(other), theme::series[curves.size()], report.subjects.front().under(other));
  }
  std::vector<Tick> ticks;
  for (int degrees = 0; degrees <= 90; degrees += 15)
    ticks.push_back({1.0 * degrees, fmt::format("{}\u00B0", degrees)});
  draw_curves(sheet.drawing, frame, curves, ticks);
}

/// The appraisals that do damage, with the peers last. Of subjects with the very same means, the first stands
/// for all.
std::vector<const Appraisal*> harmful_in(const LabSheet& sheet, bool with_peers) {
  std::vector<const Appraisal*> all;
  for (const Appraisal* each : sheet.compared) {
    const auto is_alike = [&](const Appraisal* other) {
      const auto mean = [](const DamageOdds& odds) { return odds.damage.mean(); };
      return sheet.compared.size() > 4 && each != &sheet.report.reference &&
             std::ranges::equal(each->odds, other->odds, {}, mean, mean);
    };
    if (!each->odds.empty() && std::ranges::none_of(all, is_alike)) all.push_back(each);
  }
  for (const Appraisal& peer : sheet.report.peers) {
    if (with_peers) all.push_back(&peer);
  }
  return all;
}

void draw_means(LabSheet& sheet, const Frame& frame) {
  std::vector<Curve> curves;
  for (const Appraisal* each : harmful_in(sheet, true)) {
    Curve& curve = curves.emplace_back(Curve{short_label(sheet.report, *each), sheet.colour_of(*each),
                                             std::ranges::contains(sheet.compared, each) ? 2.0 : 1.0});
    for (const DamageOdds& odds : each->odds)
      curve.points.emplace_back(static_cast<double>(odds.save_bonus), odds.damage.mean());
  }
  std::vector<Tick> ticks;
  ticks.reserve(sheet.report.lab.save_bonuses.size());
  for (const Amount bonus : sheet.report.lab.save_bonuses)
    ticks.push_back({static_cast<double>(bonus), bonus_text(bonus)});
  draw_curves(sheet.drawing, frame, curves, ticks);
}

void draw_by_bonus(LabSheet& sheet, const Frame& frame) {
  std::vector<Ridge> ridges;
  ridges.reserve(sheet.report.lab.save_bonuses.size());
  for (const Amount bonus : sheet.report.lab.save_bonuses) ridges.push_back({bonus_text(bonus)});
  for (const Appraisal* each : harmful_in(sheet, false)) {
    for (std::size_t index = 0; index < ridges.size() && ridges[index].plots.size() < theme::series.size();
         ++index)
      ridges[index].plots.push_back({&each->odds[index].damage, sheet.colour_of(*each)});
  }
  draw_ridges(sheet.drawing, frame, ridges, 30);
}

void draw_peers(LabSheet& sheet, const Frame& frame) {
  std::vector<const Appraisal*> all = harmful_in(sheet, true);
  all.resize(std::min(all.size(), most_ridges));
  std::ranges::stable_sort(all, std::greater{}, [&](const Appraisal* each) {
    return sheet.report.usual_odds(*each).damage.mean();
  });
  std::vector<Ridge> ridges;
  ridges.reserve(all.size());
  for (const Appraisal* each : all)
    ridges.push_back({short_label(sheet.report, *each),
                      {{&sheet.report.usual_odds(*each).damage, sheet.colour_of(*each)}}});
  draw_ridges(sheet.drawing, frame, ridges, 0.4 * frame.size().x());
}

void add_charts(LabSheet& sheet) {
  struct Chart {
    std::string title;
    std::string about;
    void (*draw)(LabSheet&, const Frame&);
  };
  const LabReport& report = sheet.report;
  std::vector<Chart> charts;
  if (!report.counts_foes) {
    const std::string peers = report.peers.empty() ? "" : ", with " + peers_text(report);
    charts = {{"Damage", "to one foe, exactly, by its save bonus", draw_by_bonus},
              {"Damage", "at " + bonus_text(report.lab.save_bonus) + peers, draw_peers},
              {"Mean damage", "by save bonus", draw_means}};
  }
  const auto turns = [](const Appraisal& subject) { return !subject.footprints.front().by_heading.empty(); };
  if (std::ranges::any_of(report.subjects, turns)) charts.push_back({"Cells", "by heading", draw_headings});
  if (!report.fights.empty())
    charts.push_back({"Fights", "foes caught of 8 by " + report.subjects.front().subject.label, draw_fights});
  for (std::size_t next = 0; next < charts.size();) {
    const std::size_t left = charts.size() - next;
    const std::size_t count = !sheet.is_wide() ? 1 : left == 3 ? 3 : std::min<std::size_t>(left, 2);
    const Frame row = sheet.take_row(250);
    const double pitch = (row.size().x() + LabSheet::gap) / static_cast<double>(count);
    for (std::size_t place = 0; place < count; ++place) {
      const auto& [title, about, draw] = charts[next++];
      const Frame frame = Frame::sized(row.low + Pixel{static_cast<double>(place) * pitch, 0},
                                       {pitch - LabSheet::gap, row.size().y()});
      draw(sheet, sheet.card(frame, title, about));
    }
  }
}

}  // namespace

Colour LabSheet::colour_of(const Appraisal& subject) const {
  const std::size_t count = report.subjects.size();
  const auto place = static_cast<std::size_t>(std::ranges::find(compared, &subject) - compared.begin());
  if (place >= count) return &subject == &report.reference ? theme::text : theme::quiet.faded(0.8);
  if (count <= theme::series.size()) return theme::series[place];
  const Colour from = theme::series[1];
  const Colour to = theme::series[0];
  const auto mix = [&](std::size_t a, std::size_t b) {
    return static_cast<std::uint8_t>((a * (count - 1 - place) + b * place) / (count - 1));
  };
  return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue), from.alpha};
}

Frame LabSheet::take_row(double height) {
  Frame row =
      Frame::sized({border, drawing.size.y()}, {width(), std::ceil(height) + card_heading + 2 * padding});
  drawing.size.y() = row.high.y() + gap;
  return row;
}

Frame LabSheet::card(const Frame& frame, const std::string& title, const std::string& about) {
  const Frame inner = frame.grown(-padding);
  drawing.add(mark::Rectangle{frame, theme::panel, 8});
  drawing.add(mark::Text{.at = inner.low, .text = title, .size = 14, .colour = theme::text, .bold = true});
  drawing.add(caption({inner.high.x(), inner.low.y() + 3}, about, {1, 0}, theme::quiet,
                      inner.size().x() - 9 * static_cast<double>(title.size()) - 8));
  return {inner.low + Pixel{0, card_heading}, inner.high};
}

Drawing lab_page(const LabReport& report, double width) {
  LabSheet sheet{report, compared_in(report), {{width, 0}, {mark::Rectangle{}}}};
  add_header(sheet);
  add_shares(sheet);
  add_footprints(sheet);
  add_formations(sheet);
  add_charts(sheet);
  sheet.drawing.size.y() += LabSheet::border - LabSheet::gap;
  sheet.drawing.marks.front() = mark::Rectangle{{{0, 0}, sheet.drawing.size}, theme::page};
  return std::move(sheet.drawing);
}

}  // namespace areacast::render
