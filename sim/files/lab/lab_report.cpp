#include "sim/files/lab/lab_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

namespace areacast {
namespace {

constexpr std::pair<const char*, Shot BestShots::*> manners[] = {{"sparing", &BestShots::sparing},
                                                                 {"regardless", &BestShots::regardless}};

Json percent_result(const std::optional<double>& share) { return share ? Json(tidy(100 * *share)) : Json{}; }

Json hits_result(const Hits& hits) {
  return {{"foes", tidy(hits.foes)}, {"allies", tidy(hits.allies)}, {"damage", tidy(hits.damage)}};
}

Json series_result(const LabReport& report, const Appraisal& subject, Series Appraisal::* which,
                   const std::vector<Deployment>& deployments) {
  const Series& series = subject.*which;
  Json json{{"each", Json::array()}};
  for (const auto& [name, manner] : manners) {
    json[name] = hits_result(series.mean(manner));
    json[name]["percent"] = percent_result(report.share(subject, which, manner));
  }
  for (std::size_t index = 0; index < deployments.size(); ++index) {
    Json& entry = json["each"].emplace_back(Json{{"name", deployments[index].name}});
    for (const auto& [name, manner] : manners) entry[name] = hits_result((series.shots[index].*manner).hits);
  }
  return json;
}

Json footprints_result(const Footprints& footprints, const Grid& field) {
  const auto& [least, mean, most] = footprints.cells;
  Json json{{"least", least}, {"mean", tidy(mean)}, {"most", most}, {"footprints", Json::array()}};
  for (const Footprint& footprint : footprints.distinct) {
    Json& entry = json["footprints"].emplace_back(Json{{"cells", footprint.cells.size()},
                                                       {"share", tidy(footprint.share)},
                                                       {"origin", origin_word(footprint, field)}});
    if (footprint.heading) entry["heading"] = *footprint.heading;
  }
  return json;
}

Json odds_result(const Appraisal& subject) {
  Json rows = Json::array();
  for (const auto& [bonus, fail_chance, damage] : subject.odds) {
    Json& row = rows.emplace_back(Json{{"save_bonus", bonus},
                                       {"fail_chance", tidy(fail_chance)},
                                       {"mean", tidy(damage.mean())},
                                       {"distribution", Json::array()}});
    for (const auto& [value, chance] : damage.chances()) row["distribution"].push_back({value, chance});
  }
  return rows;
}

Json appraisal_result(const LabReport& report, const Appraisal& subject) {
  Json json{{"name", subject.subject.label},
            {"summary", subject_summary(report, subject)},
            {"percent", percent_result(report.share(subject))},
            {"ground_only", subject.keeps_to_ground}};
  const Grid field = open_field(report.lab)->grid;
  for (const Footprints& footprints : subject.footprints)
    json["cells"][coverage_word(footprints.coverage)] = footprints_result(footprints, field);
  json["formations"] = series_result(report, subject, &Appraisal::formations, report.formations);
  if (report.lab.map) json["map"] = series_result(report, subject, &Appraisal::fights, report.fights);
  json["damage"] = odds_result(subject);
  return json;
}

/// A spreadsheet takes text that starts with a sign for a formula, even in quotes, but not after an
/// apostrophe.
std::string csv_text(std::string_view text) {
  const std::size_t first = text.find_first_not_of(' ');
  const bool is_formula =
      first != std::string_view::npos && std::string_view{"=+-@\t\r\n"}.contains(text[first]);
  std::string cell = is_formula ? "\"'" : "\"";
  for (const char letter : text) {
    const bool is_control = static_cast<unsigned char>(letter) < ' ' || letter == '\x7F';
    cell.append(letter == '"' ? 2 : 1, is_control ? ' ' : letter);
  }
  return cell + '"';
}

/// Each cell with its column's name.
Table<std::string, std::string> csv_row(const LabReport& report, const Appraisal& subject) {
  Table<std::string, std::string> row;
  const auto put = [&](const std::string& column, double value) {
    row[column] = fmt::format("{}", tidy(value));
  };
  const auto put_share = [&](const std::string& column, const std::optional<double>& share) {
    row[column] = share ? fmt::format("{}", tidy(100 * *share)) : "";
  };
  const auto put_hits = [&](const std::string& prefix, const Hits& hits) {
    put(prefix + "_foes", hits.foes);
    put(prefix + "_allies", hits.allies);
    put(prefix + "_damage", hits.damage);
  };
  row["name"] = csv_text(subject.subject.label);
  row["role"] = &subject == &report.reference ? "reference" : "feature";
  row["summary"] = csv_text(subject_summary(report, subject));
  put_share("percent", report.share(subject));
  for (const Footprints& footprints : subject.footprints) {
    const std::string rule = coverage_word(footprints.coverage);
    put(rule + "_least", static_cast<double>(footprints.cells.least));
    put(rule + "_mean", footprints.cells.mean);
    put(rule + "_most", static_cast<double>(footprints.cells.most));
  }
  for (const auto& [name, manner] : manners) {
    for (std::size_t index = 0; const BestShots& best : subject.formations.shots)
      put_hits(fmt::format("{}_{}", report.formations[index++].name, name), (best.*manner).hits);
    if (!report.lab.map) continue;
    put_hits(fmt::format("map_{}", name), subject.fights.mean(manner));
    put_share(fmt::format("map_{}_percent", name), report.share(subject, &Appraisal::fights, manner));
  }
  for (std::size_t index = 0; const Amount bonus : report.lab.save_bonuses)
    put("mean_damage_at_" + bonus_text(bonus),
        subject.odds.empty() ? 0 : subject.odds[index++].damage.mean());
  return row;
}

}  // namespace

Json lab_result(const LabReport& report) {
  const Lab& lab = report.lab;
  Json json{{"measure", report.counts_foes ? "foes" : "damage"},
            {"coverage", coverage_word(lab.rules->measures.coverage)},
            {"save_bonus", lab.save_bonus},
            {"features", Json::array()},
            {"reference", appraisal_result(report, report.reference)},
            {"peers", Json::array()}};
  if (lab.map) json["seed"] = lab.seed;
  for (const Appraisal& subject : report.subjects)
    json["features"].push_back(appraisal_result(report, subject));
  for (const Appraisal& peer : report.peers)
    json["peers"].push_back({{"name", peer.subject.label}, {"damage", odds_result(peer)}});
  return json;
}

std::string lab_csv(const LabReport& report) {
  const auto line = [&](const Appraisal& subject, bool is_heading) {
    std::vector<std::string> cells;
    for (const auto& [column, cell] : csv_row(report, subject)) cells.push_back(is_heading ? column : cell);
    return fmt::format("{}\r\n", fmt::join(cells, ","));
  };
  std::string text = line(report.reference, true);
  for (const Appraisal& subject : report.subjects) text += line(subject, false);
  return text + line(report.reference, false);
}

}  // namespace areacast
