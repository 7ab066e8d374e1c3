// `areacast sheet`: a character, and where each of its numbers comes from.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utility>

#include "cli/commands.hpp"
#include "cli/output/terminal.hpp"
#include "sim/files/definitions/read_values.hpp"
#include "sim/files/keys/feature_words.hpp"
#include "sim/files/scenario.hpp"
#include "sim/files/script/references.hpp"
#include "sim/rules/model/build.hpp"

namespace areacast::cli {
namespace {

using Rows = std::vector<std::pair<std::string, std::string>>;

void print_section(std::string_view title, const Rows& rows) {
  if (rows.empty()) return;
  std::size_t width = 0;
  for (const auto& row : rows) width = std::max(width, columns_of(row.first));
  fmt::print("\n{}\n", styled(TextStyle::bold, title));
  for (const auto& [name, text] : rows)
    fmt::print("  {}{}\n", padded(TextStyle::plain, name, text.empty() ? 0 : width + 2),
               styled(TextStyle::plain, text));
}

template <class Kind>
std::string listed(const std::vector<Name<Kind>>& names) {
  std::string text;
  for (const auto& name : names) {
    if (!name.empty()) text += (text.empty() ? "" : ", ") + spoken(name.text());
  }
  return text;
}

Rows feature_rows(const Token& token, const Scale& scale) {
  Rows rows;
  for (const OwnedFeature& owned : token.character->features) {
    const Feature& feature = *owned.feature();
    std::vector<std::string> parts;
    if (feature.type != FeatureType::other)
      parts.emplace_back(keys::feature_type_words.word_for(feature.type));
    if (!owned.base->tiers.empty())
      parts.push_back(fmt::format("tier {} of {}", owned.tier, owned.base->tiers.size()));
    if (!owned.options.empty()) parts.push_back(listed(owned.options));
    if (const std::string summary = feature_summary(feature, scale);
        !summary.empty() && !feature.is_passive())
      parts.push_back(summary);
    if (const std::optional<Amount> uses = token.uses_left(owned))
      parts.push_back(fmt::format("uses: {}", *uses));
    if (token.profile->has_lapsed(owned)) parts.emplace_back("its prerequisites are not met");
    rows.emplace_back(owned.base->title, fmt::format("{}", fmt::join(parts, "; ")));
  }
  return rows;
}

Rows stat_rows(const Token& token, const Rules& rules) {
  std::vector<Contribution> contributions;
  const Profile profile = profile_of(token, rules, &contributions);
  Rows rows;
  for (const auto& [stat, total] : profile.stats) {
    std::vector<std::string> terms;
    for (const Contribution& term : contributions) {
      if (term.stat == stat)
        terms.push_back(
            fmt::format(fmt::runtime(terms.empty() ? "{} ({})" : "{:+} ({})"), term.amount, term.from));
    }
    const bool is_plain = terms.size() == 1 && terms[0].ends_with("(given)");
    rows.emplace_back(stat.text(), is_plain ? std::to_string(total)
                                            : fmt::format("{:<4} = {}", total, fmt::join(terms, " ")));
  }
  return rows;
}

Rows ability_rows(const Token& token) {
  const Character& character = *token.character;
  Rows rows;
  for (const auto& [ability, score] : character.abilities) {
    const std::optional<Amount> save = character.saves.get(ability);
    rows.emplace_back(ability.text(), fmt::format("{:<2} ({:+}){}", score, (*token.profile)[ability],
                                                  save ? fmt::format(", save {:+}", *save) : ""));
  }
  for (const auto& [ability, save] : character.saves) {
    if (character.abilities.find(ability) == nullptr)
      rows.emplace_back(ability.text(), fmt::format("save {:+}", save));
  }
  return rows;
}

}  // namespace

Exit sheet(const std::filesystem::path& file, const std::string& id) {
  const Scenario scenario = read_scenario(file);
  const Encounter& encounter = scenario.start;
  const Token& token =
      encounter[References{*scenario.library, encounter}.token(Node::scalar(id, {file.string()}))];
  const Character& character = *token.character;
  const Traits& traits = token.profile->traits;
  fmt::print("{}{}\n", styled(TextStyle::bold, token.name()),
             character.level ? fmt::format(", level {}", *character.level) : "");

  Rows budgets;
  for (const auto& [what, allowed, taken] : budgets_of(character, *encounter.rules)) {
    budgets.emplace_back(what, fmt::format("{} of {} taken, {} left", taken, allowed, allowed - taken));
  }
  Rows others{{"race", listed(character.race)},          {"class", listed(character.class_names)},
              {"training", listed(character.training)},  {"equipped", listed(character.equipped)},
              {"resists", listed(traits.resist)},        {"immune", listed(traits.immune)},
              {"vulnerable", listed(traits.vulnerable)}, {"conditions", listed(traits.conditions)}};
  std::erase_if(others, [](const auto& row) { return row.second.empty(); });
  print_section("Abilities", ability_rows(token));
  print_section("Stats", stat_rows(token, *encounter.rules));
  print_section("Features", feature_rows(token, encounter.map->scale));
  print_section("Budget", budgets);
  print_section("Also", others);
  return Exit::success;
}

}  // namespace areacast::cli
