#include "render/window/tools/document/step_yaml.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/files/definitions/read_values.hpp"
#include "sim/files/scenario.hpp"

namespace areacast::render {
namespace {

bool is_token_id(const std::string& word, const Encounter& encounter) {
  return std::ranges::any_of(encounter.tokens, [&](const Token& token) { return token.id() == word; });
}

std::string pair_yaml(const Plan& spot, const Scale& scale) {
  return fmt::format("[{}, {}]", feet_yaml(spot.x(), scale), feet_yaml(spot.y(), scale));
}

std::string d20_yaml(const EnteredRoll& roll) {
  return roll.is_total ? fmt::format("{{total: {}}}", roll.value) : std::to_string(roll.value);
}

}  // namespace

std::string feet_yaml(Coord steps, const Scale& scale) {
  return fmt::format("{}", std::round(scale.feet({steps}) * 1e4) / 1e4);
}

std::string spot_yaml(const Plan& spot, const Encounter& encounter) {
  const Grid& grid = encounter.map->grid;
  const Cell cell = grid.cell_at(spot);
  std::string name = grid.contains(cell) && grid.kind() != GridKind::none ? cell_name(cell) : "";
  if (!name.empty() && !is_token_id(name, encounter)) {
    if (spot == grid.centre(cell)) return name;
    if (!is_hex(grid.kind()) && spot == grid.centre(cell) - Plan{half_cell, half_cell}) return name + ".nw";
  }
  return pair_yaml(spot, encounter.map->scale);
}

std::string foot_yaml(const Plan& foot, Size size, const Encounter& encounter) {
  const Grid& grid = encounter.map->grid;
  const Cell first = first_cell(grid, foot, size);
  const bool in_cells = grid.contains(first) && foot_in(grid, first, size) == foot;
  return in_cells ? cell_name(first) : pair_yaml(foot, encounter.map->scale);
}

std::string point_yaml(const Point& point, const Scale& scale) {
  return fmt::format("[{}, {}, {}]", feet_yaml(point.x(), scale), feet_yaml(point.y(), scale),
                     feet_yaml(point.z(), scale));
}

std::string token_yaml(TokenId token, const Encounter& encounter) {
  return yaml_scalar(encounter[token].id());
}

std::string tokens_yaml(const std::vector<TokenId>& tokens, const Encounter& encounter) {
  std::vector<std::string> ids;
  ids.reserve(tokens.size());
  for (const TokenId token : tokens) ids.push_back(token_yaml(token, encounter));
  return fmt::format("[{}]", fmt::join(ids, ", "));
}

std::string placement_keys(const step::Use& use, const Encounter& encounter) {
  const auto where_yaml = [&](const Where& where) {
    if (const auto* token = std::get_if<TokenId>(&where)) return token_yaml(*token, encounter);
    if (const auto* spot = std::get_if<Plan>(&where)) return spot_yaml(*spot, encounter);
    return point_yaml(std::get<Point>(where), encounter.map->scale);
  };
  std::string keys = use.at ? ", at: " + where_yaml(*use.at) : "";
  if (use.toward) keys += ", toward: " + where_yaml(*use.toward);
  if (use.heading) keys += fmt::format(", heading: {}", *use.heading);
  return use.floating ? keys + ", floating: true" : keys;
}

std::string casting_keys(const Casting& casting, const Encounter& encounter) {
  return "feature: " + yaml_scalar(casting.feature().name.text()) +
         (casting.by ? ", by: " + token_yaml(*casting.by, encounter) : "");
}

std::string rolls_yaml(const Rolls& rolls, const Encounter& encounter) {
  std::vector<std::string> parts;
  std::vector<std::string> rows;
  const auto row = [&](TokenId token, const std::string& value) {
    rows.push_back(token_yaml(token, encounter) + ": " + value);
  };
  const auto close = [&](std::string_view key) {
    if (!rows.empty()) parts.push_back(fmt::format("{}: {{{}}}", key, fmt::join(rows, ", ")));
    rows.clear();
  };
  if (rolls.damage) parts.push_back(fmt::format("damage: {}", *rolls.damage));
  if (rolls.heal) parts.push_back(fmt::format("heal: {}", *rolls.heal));
  for (const auto& [type, amount] : rolls.damage_by_type)
    rows.push_back(fmt::format("{}: {}", yaml_scalar(type.text()), amount));
  close("damage");
  for (const auto& [token, saved] : rolls.saved) row(token, saved ? "success" : "failure");
  for (const auto& [token, roll] : rolls.saves) {
    if (rolls.saved.find(token) == nullptr) row(token, d20_yaml(roll));
  }
  close("saves");
  for (const auto& [token, hit] : rolls.hit) row(token, hit ? "hit" : "miss");
  for (const auto& [token, roll] : rolls.attacks) {
    if (rolls.hit.find(token) == nullptr) row(token, d20_yaml(roll));
  }
  close("attacks");
  for (const auto& [token, amount] : rolls.taken) row(token, std::to_string(amount));
  close("taken");
  return parts.empty() ? "" : fmt::format(", rolls: {{{}}}", fmt::join(parts, ", "));
}

std::string naming_keys(std::string_view stem, const Encounter& encounter) {
  const std::string plain{stem.substr(0, stem.find_last_not_of("0123456789 ") + 1)};
  const std::string word = plain.empty() ? "Token" : plain;
  for (int number = 1;; ++number) {
    const std::string id = key_form(word) + (number > 1 ? std::to_string(number) : "");
    const std::string name = number > 1 ? fmt::format("{} {}", word, number) : word;
    const auto is_like = [&](const Token& token) {
      return token.name() == name || (number == 1 && token.name() == word + " 1");
    };
    if (is_token_id(id, encounter) || std::ranges::any_of(encounter.tokens, is_like)) continue;
    return fmt::format("id: {}, name: {}", yaml_scalar(id), yaml_scalar(name));
  }
}

std::string display_name(std::string_view name) {
  std::string text = spoken(name);
  if (!text.empty()) text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return text;
}

}  // namespace areacast::render
