// `areacast list`: searches the libraries.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands/inputs.hpp"
#include "cli/output/terminal.hpp"
#include "sim/files/definitions/read_values.hpp"
#include "sim/files/script/read_tokens.hpp"

namespace areacast::cli {
namespace {

struct Listed {
  std::string name;
  std::string origin;
  std::string summary;
};

std::string summary_of(const Library& library, Library::Category category, const std::string& name,
                       const Rules& rules) {
  if (category == Library::Category::conditions) return "condition";
  if (category == Library::Category::features) {
    const Feature& feature = *library.feature(name);
    std::string kind;
    if (feature.type == FeatureType::spell)
      kind = feature.level == 0 ? "cantrip: " : fmt::format("level {} spell: ", feature.level.value_or(0));
    if (feature.type == FeatureType::feat) kind = "feat: ";
    return kind + feature_summary(feature, library.scale()) + (feature.note.empty() ? "" : " *");
  }
  const Token token =
      read_creature(library.definition(category, Node::scalar(name, {})), name, library, rules);
  const char* size = size_word(token.character->size);
  return fmt::format("{} creature: AC {}, {} hp", size, (*token.profile)[stats::named().ac],
                     token.max_hp().value_or(0));
}

}  // namespace

Exit list(const std::vector<std::string>& words, const std::vector<std::string>& include) {
  std::vector<std::string> libraries{"feats"};
  libraries.insert(libraries.end(), include.begin(), include.end());
  const Scenario scenario = scenario_of({.include = libraries});
  const Library& library = *scenario.library;
  std::vector<Listed> rows;
  std::vector<std::string> all;
  for (const auto category :
       {Library::Category::features, Library::Category::creatures, Library::Category::conditions}) {
    for (const std::string& name : library.names(category)) {
      Listed row{name, library.entry(category, name).origin,
                 summary_of(library, category, name, *scenario.start.rules)};
      const std::string text = key_form(fmt::format("{} {} {}", row.name, row.origin, row.summary));
      if (std::ranges::all_of(words,
                              [&](const std::string& word) { return text.contains(key_form(word)); })) {
        rows.push_back(std::move(row));
      }
      all.push_back(name);
    }
  }
  if (rows.empty()) {
    const std::string sought = fmt::format("{}", fmt::join(words, " "));
    print_error(fmt::format("nothing in the libraries matches '{}'{}", sought, suggestion(sought, all)));
    return Exit::expectation_failed;
  }
  std::size_t width = 0;
  for (const Listed& row : rows) width = std::max(width, columns_of(row.name));
  for (const auto& [name, origin, summary] : rows)
    fmt::print("{}{}\n", padded(TextStyle::bold, name, width + 2), styled(TextStyle::plain, summary));
  if (std::ranges::any_of(rows, [](const Listed& row) { return row.summary.ends_with('*'); })) {
    fmt::print("\n{}\n",
               styled(TextStyle::dim, "* leaves something to the GM, and says what when it is used"));
  }
  return Exit::success;
}

}  // namespace areacast::cli
