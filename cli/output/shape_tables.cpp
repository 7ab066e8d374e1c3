#include "cli/output/shape_tables.hpp"

#include <fmt/format.h>
#include <utility>

#include "cli/output/terminal.hpp"
#include "sim/files/lab/lab_report.hpp"

namespace areacast::cli {
namespace {

using Compared = std::vector<const Appraisal*>;

constexpr std::size_t sheet_columns = 100;
constexpr std::size_t most_sheet_rows = 26;

void print_heading(const std::string& title, const std::string& about) {
  fmt::print("\n{}  {}\n", styled(TextStyle::bold, title), styled(TextStyle::dim, about));
}

void print_headlines(const LabReport& report, const Compared& compared) {
  if (report.subjects.size() == 1) {
    const Appraisal& subject = report.subjects.front();
    fmt::print("{}  {}\n\n{} {}\n", styled(TextStyle::bold, subject.subject.label),
               styled(TextStyle::dim, subject_summary(report, subject)),
               styled(TextStyle::warning, ratio_text(report.share(subject))),
               styled(TextStyle::bold, measure_text(report)));
  } else {
    std::size_t width = 0;
    for (const Appraisal* each : compared) width = std::max(width, columns_of(each->subject.label));
    fmt::print("{}\n\n", styled(TextStyle::bold, "Share " + measure_text(report)));
    for (const Appraisal* each : compared) {
      fmt::print("  {} {}  {}\n", padded(TextStyle::plain, each->subject.label, width),
                 styled(TextStyle::warning, fmt::format("{:>5}", ratio_text(report.share(*each)))),
                 styled(TextStyle::dim, subject_summary(report, *each)));
    }
    fmt::print("\n");
  }
  fmt::print("{}\n", styled(TextStyle::dim, conditions_text(report)));
}

void print_cells(const Compared& compared) {
  std::vector<Row> rows{{""}};
  for (const Coverage rule : coverage_rules) rows.front().emplace_back(coverage_word(rule));
  for (const Appraisal* each : compared) {
    Row& row = rows.emplace_back(Row{each->subject.label});
    for (const Footprints& footprints : each->footprints) {
      const auto& [least, mean, most] = footprints.cells;
      row.push_back(fmt::format("{} / {:.1f} / {}", least, mean, most));
    }
  }
  print_heading("Cells covered", "least / mean / most, over all origins and headings");
  print_table(rows);
}

/// Two columns to a cell, so that rows of hexes can be shifted by half of one.
std::vector<std::string> text_of(const Footprint& footprint, const Grid& field) {
  const Coord pitch = is_hex(field.kind()) ? hex_pitch : cell_steps;
  std::vector<std::pair<Plan, char>> signs;
  const auto add = [&](Cell cell, char sign) {
    const Plan spot = as_rows(field.kind(), field.centre(cell));
    signs.emplace_back(Plan{spot.x() / half_cell, spot.y() / pitch}, sign);
  };
  for (const Cell cell : footprint.cells) add(cell, '#');
  if (footprint.from_caster) add(field_middle, '@');
  if (signs.empty()) return {};
  Rect bounds{signs.front().first, signs.front().first};
  for (const auto& [spot, sign] : signs) bounds = bounds.joined({spot, spot});
  const Plan size = bounds.high - bounds.low + Plan::Ones();
  std::vector<std::string> rows(size.y(), std::string(size.x(), ' '));
  for (const auto& [spot, sign] : signs) rows[spot.y() - bounds.low.y()][spot.x() - bounds.low.x()] = sign;
  return rows;
}

/// As many footprints as fit side by side.
void print_sheet(const LabReport& report, const Appraisal& subject) {
  const Footprints& footprints = subject.under(report.lab.rules->measures.coverage);
  const Grid field = open_field(report.lab)->grid;
  for (std::size_t count = std::min<std::size_t>(footprints.distinct.size(), 8); count > 0; --count) {
    std::vector<std::string> lines(most_sheet_rows + 2);
    std::size_t column = 2;
    std::size_t height = 0;
    for (const Footprint* footprint : evenly_picked(footprints.distinct, count)) {
      std::vector<std::string> rows = text_of(*footprint, field);
      if (rows.size() > most_sheet_rows) return;
      rows.insert(rows.begin(),
                  {fmt::format("{} cells", footprint->cells.size()), pose_text(*footprint, field)});
      std::size_t width = 0;
      for (std::size_t row = 0; row < rows.size(); ++row) {
        lines[row] += std::string(column - columns_of(lines[row]), ' ') + rows[row];
        width = std::max(width, columns_of(rows[row]));
      }
      column += width + 4;
      height = std::max(height, rows.size());
    }
    if (column > sheet_columns + 4) continue;
    print_heading("Footprints", fmt::format("{} of {} under the {} rule", count, footprints.distinct.size(),
                                            coverage_word(footprints.coverage)));
    fmt::print("\n");
    for (std::size_t row = 0; row < height; ++row) {
      lines[row].erase(lines[row].find_last_not_of(' ') + 1);
      fmt::print("{}\n", styled(row == 0   ? TextStyle::plain
                                : row == 1 ? TextStyle::dim
                                           : TextStyle::harm,
                                lines[row]));
    }
    return;
  }
}

/// The means of a series, as `sparing (regardless)`.
void add_means(Row& row, const LabReport& report, const Appraisal& subject, Series Appraisal::* series) {
  const Hits sparing = (subject.*series).mean(&BestShots::sparing);
  const Hits regardless = (subject.*series).mean(&BestShots::regardless);
  row.push_back(fmt::format("{:.1f} ({:.1f})", sparing.foes, regardless.foes));
  if (!report.counts_foes) row.push_back(fmt::format("{:.1f} ({:.1f})", sparing.damage, regardless.damage));
  row.push_back(fmt::format("{} ({})", ratio_text(report.share(subject, series)),
                            ratio_text(report.share(subject, series, &BestShots::regardless))));
}

void print_hits(const LabReport& report, const Compared& compared) {
  Row means{"mean", "damage", "share"};
  if (report.counts_foes) std::erase(means, "damage");
  std::vector<Row> rows{{""}};
  for (const Deployment& formation : report.formations) rows.front().push_back(formation.name);
  rows.front().insert(rows.front().end(), means.begin(), means.end());
  for (const Appraisal* each : compared) {
    Row& row = rows.emplace_back(Row{each->subject.label});
    for (const auto& [sparing, regardless] : each->formations.shots)
      row.push_back(fmt::format("{} ({})", sparing.hits.foes, regardless.hits.foes));
    add_means(row, report, *each, &Appraisal::formations);
  }
  print_heading(fmt::format("Foes caught, of {}", report.formations.front().foes.size()),
                "at the best placement that spares allies (and that does not)");
  print_table(rows);
  if (std::ranges::any_of(compared, &Appraisal::keeps_to_ground))
    fmt::print(
        "\n  {}\n",
        styled(
            TextStyle::dim,
            "An area with a range, and a direction or a reach over 40 ft, is tried at ground level only."));
  if (report.fights.empty()) return;

  rows = {{"", "least", "most"}};
  rows.front().insert(rows.front().end(), means.begin(), means.end());
  for (const Appraisal* each : compared) {
    const auto range_of = [&](Shot BestShots::* which) {
      const auto foes = [&](const BestShots& best) { return (best.*which).hits.foes; };
      const auto [least, most] = std::ranges::minmax_element(each->fights.shots, {}, foes);
      return std::pair{foes(*least), foes(*most)};
    };
    const auto sparing = range_of(&BestShots::sparing);
    const auto regardless = range_of(&BestShots::regardless);
    Row& row =
        rows.emplace_back(Row{each->subject.label, fmt::format("{} ({})", sparing.first, regardless.first),
                              fmt::format("{} ({})", sparing.second, regardless.second)});
    add_means(row, report, *each, &Appraisal::fights);
  }
  print_heading(
      fmt::format("Foes caught on the map, of {}", report.fights.front().foes.size()),
      fmt::format("in {} fights, seed {}", report.fights.size(), std::to_underlying(report.lab.seed)));
  print_table(rows);
}

void print_damage(const LabReport& report, Compared compared) {
  if (report.counts_foes) return;
  for (const Appraisal& peer : report.peers) compared.push_back(&peer);
  std::vector<Row> rows{{"save bonus"}};
  for (const Amount bonus : report.lab.save_bonuses) rows.front().push_back(bonus_text(bonus));
  rows.front().push_back("10% to 90% at " + bonus_text(report.lab.save_bonus));
  for (const Appraisal* each : compared) {
    if (each->odds.empty()) continue;
    Row& row = rows.emplace_back(Row{each->subject.label});
    for (const DamageOdds& odds : each->odds) row.push_back(fmt::format("{:.1f}", odds.damage.mean()));
    const Distribution& usual = report.usual_odds(*each).damage;
    row.push_back(fmt::format("{} to {}", quantile(usual, 0.1), quantile(usual, 0.9)));
  }
  print_heading("Mean damage to one foe",
                report.peers.empty() ? "exact" : "exact, beside the " + peers_text(report));
  print_table(rows);
}

}  // namespace

void print_lab(const LabReport& report) {
  const Compared compared = compared_in(report);
  print_headlines(report, compared);
  print_cells(compared);
  if (report.subjects.size() == 1) print_sheet(report, report.subjects.front());
  print_hits(report, compared);
  print_damage(report, compared);
}

}  // namespace areacast::cli
