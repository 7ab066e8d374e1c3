// The parts of the lab's page, and the column that they are laid out in.
#pragma once

#include "render/scene/core/chart.hpp"
#include "sim/files/lab/lab_report.hpp"

namespace areacast::render {

struct LabSheet {
  static constexpr double border = 20;
  static constexpr double gap = 12;
  static constexpr double padding = 14;
  static constexpr double card_heading = 28;

  const LabReport& report;
  std::vector<const Appraisal*> compared;
  Drawing drawing;  ///< its height grows as cards are added

  double width() const { return drawing.size.x() - 2 * border; }
  double inner_width() const { return width() - 2 * padding; }
  bool is_wide() const { return width() >= 900; }
  Colour colour_of(const Appraisal& subject) const;

  /// Takes room across the page for cards that have `height` under their headings.
  Frame take_row(double height);
  /// Draws a card, and gives the room under its heading.
  Frame card(const Frame& frame, const std::string& title, const std::string& about);
};

void add_footprints(LabSheet& sheet);
void add_formations(LabSheet& sheet);
/// The walls, with what the first subject catches in each fight.
void draw_fights(LabSheet& sheet, const Frame& frame);

}  // namespace areacast::render
