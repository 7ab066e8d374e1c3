// What the lab measured, as data and in words.
#pragma once

#include "sim/files/results.hpp"
#include "sim/study/appraisal.hpp"

namespace areacast {

/// What `shape --json` prints. Lengths are in feet.
Json lab_result(const LabReport& report);
/// A row for each subject, then the reference's. No cell is read by a spreadsheet as a formula.
std::string lab_csv(const LabReport& report);

const char* coverage_word(Coverage rule);
/// `+2`
std::string bonus_text(Amount bonus);
/// `87%`, or `-` for nothing.
std::string ratio_text(const std::optional<double>& share);
/// `of Fireball's damage`
std::string measure_text(const LabReport& report);
/// A sentence that gives the conditions under which the headline figure is measured.
std::string conditions_text(const LabReport& report);
/// `level 3, 150 ft, 20-ft sphere, Dex save for half, 8d6 fire`
std::string subject_summary(const LabReport& report, const Appraisal& subject);
/// `caster`, `centre`, `corner` or `side`
const char* origin_word(const Footprint& footprint, const Grid& field);
/// `corner 45°`
std::string pose_text(const Footprint& footprint, const Grid& field);
/// `SRD spells of level 3`
std::string peers_text(const LabReport& report);

/// The measured features, and then the reference feature unless it is among them.
std::vector<const Appraisal*> compared_in(const LabReport& report);

}  // namespace areacast
