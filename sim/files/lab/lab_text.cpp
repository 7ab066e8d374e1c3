// The words that the lab's tables and its picture share.
#include <fmt/format.h>
#include <algorithm>

#include "sim/files/keys/rule_words.hpp"
#include "sim/files/lab/lab_report.hpp"
#include "sim/files/output/log.hpp"
#include "sim/rules/queries/casting.hpp"

namespace areacast {

const char* coverage_word(Coverage rule) { return keys::coverage_words.word_for(rule); }

std::string bonus_text(Amount bonus) { return fmt::format("{:+}", bonus); }

std::string ratio_text(const std::optional<double>& share) {
  return share ? fmt::format("{:.0f}%", 100 * *share) : "-";
}

std::string measure_text(const LabReport& report) {
  return fmt::format("of {}'s {}", report.reference.subject.label, report.counts_foes ? "targets" : "damage");
}

std::string conditions_text(const LabReport& report) {
  const Lab& lab = report.lab;
  const char* rule = coverage_word(lab.rules->measures.coverage);
  if (report.counts_foes)
    return fmt::format("Foes caught over five formations, sparing allies, under the {} rule.", rule);
  return fmt::format(
      "Expected damage over five formations, sparing allies, against {} saves, under the {} rule.",
      bonus_text(lab.save_bonus), rule);
}

std::string subject_summary(const LabReport& report, const Appraisal& subject) {
  const step::Use use = cast_in_lab(subject.subject);
  const Encounter scene =
      deployed(report.lab, open_field(report.lab), report.formations.front(), *use.feature);
  const CastingRef casting = cast(scene, use, use.feature);
  // The feature as it is cast: at its level, and with the caster's numbers.
  Feature feature = casting->feature();
  feature.damage = casting->damage;
  for (DamagePart& part : feature.damage) part.amount = part.amount.with_stats(casting->stats());
  if (feature.save) feature.save->dc = Expression{casting->dc};
  feature.area = feature.area->grown({feature.upcast.size.steps * casting->levels_up});
  const std::optional<Amount> level = use.level ? use.level : feature.level;
  const std::string summary = feature_summary(feature, report.lab.scale);
  return !level ? summary : level == 0 ? "cantrip, " + summary : fmt::format("level {}, {}", *level, summary);
}

const char* origin_word(const Footprint& footprint, const Grid& field) {
  if (footprint.from_caster) return "caster";
  if (footprint.origin == field.centre(field_middle)) return "centre";
  return std::ranges::contains(field.outline(field_middle), footprint.origin) ? "corner" : "side";
}

std::string pose_text(const Footprint& footprint, const Grid& field) {
  if (!footprint.heading) return origin_word(footprint, field);
  const std::string heading = fmt::format("{}\u00B0", *footprint.heading);
  return footprint.from_caster ? heading : fmt::format("{} {}", origin_word(footprint, field), heading);
}

std::string peers_text(const LabReport& report) {
  return report.peer_level == 0 ? "SRD cantrips"
                                : fmt::format("SRD spells of level {}", report.peer_level.value_or(0));
}

std::vector<const Appraisal*> compared_in(const LabReport& report) {
  std::vector<const Appraisal*> all;
  all.reserve(report.subjects.size() + 1);
  for (const Appraisal& subject : report.subjects) all.push_back(&subject);
  const auto is_reference = [&](const Appraisal& subject) {
    return subject.subject.label == report.reference.subject.label &&
           subject_summary(report, subject) == subject_summary(report, report.reference);
  };
  if (std::ranges::none_of(report.subjects, is_reference)) all.push_back(&report.reference);
  return all;
}

}  // namespace areacast
