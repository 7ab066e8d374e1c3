#include "sim/files/script/expect.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "sim/files/definitions/read_values.hpp"
#include "sim/files/keys/keys.hpp"
#include "sim/files/yaml/measures.hpp"

namespace areacast {
namespace {

constexpr double number_tolerance = 0.001 + 1e-9;
constexpr double origin_tolerance = 0.06 + 1e-9;

std::string text_of(const Node& node) {
  if (node.is_null()) return "nothing";
  if (node.is_scalar()) return node.text();
  std::vector<std::string> parts;
  if (node.is_list()) {
    std::ranges::transform(node.items(), std::back_inserter(parts), text_of);
    return fmt::format("[{}]", fmt::join(parts, ", "));
  }
  for (const auto& [key, value] : node.entries()) parts.push_back(key.text() + ": " + text_of(value));
  return fmt::format("{{{}}}", fmt::join(parts, ", "));
}

std::string plain(const Json& json) {
  if (json.is_null()) return "nothing";
  if (json.is_string()) return json.get<std::string>();
  if (json.is_number_float()) return fmt::format("{}", json.get<double>());
  if (json.is_primitive()) return json_text(json);
  std::vector<std::string> parts;
  for (const auto& item : json.items())
    parts.push_back((json.is_object() ? item.key() + ": " : "") + plain(item.value()));
  return fmt::format(fmt::runtime(json.is_object() ? "{{{}}}" : "[{}]"), fmt::join(parts, ", "));
}

const Json& member(const Json& object, const std::string& key) {
  static const Json missing;
  if (const auto exact = object.find(key); exact != object.end()) return *exact;
  const std::string loose = stats::short_form(Stat{key}).text();
  for (auto item = object.begin(); item != object.end(); ++item) {
    if (key_form(item.key()) == loose) return item.value();
  }
  return missing;
}

bool scalar_matches(const Node& wanted, const Json& got, double tolerance) {
  if (got.is_boolean()) return wanted.as_flag() == got.get<bool>();
  if (got.is_string()) return word_form(wanted.text()) == word_form(got.get<std::string>());
  if (!got.is_number() || !parse_quantity(wanted.text())) return false;
  const double number = wanted.as_number() ? wanted.number() : read_feet(wanted, {});
  return std::abs(number - got.get<double>()) <= tolerance;
}

class Matcher {
 public:
  std::vector<Mismatch> found;

  void compare(const Node& wanted, const Json& got, const std::string& path) {
    if (wanted.is_map() && got.is_object()) {
      for (const auto& [key, value] : wanted.entries()) {
        compare(value, member(got, key.text()),
                path.empty() ? word_form(key.text()) : path + "." + key.text());
      }
    } else if (!matches(wanted, got, path)) {
      found.push_back({wanted.source(), path, text_of(wanted), plain(got)});
    }
  }

 private:
  static bool fits(const Node& wanted, const Json& got) {
    Matcher inner;
    inner.compare(wanted, got, "item");
    return inner.found.empty();
  }

  static bool matches(const Node& wanted, const Json& got, std::string_view path) {
    if (wanted.is_null()) return got.is_null() || (got.is_structured() && got.empty());
    if (wanted.is_map()) return got.is_null() && wanted.entries().empty();
    const std::vector<Node> items = wanted.items();
    if (!got.is_array()) return wanted.is_scalar() && scalar_matches(wanted, got, number_tolerance);
    const bool is_point = path == "origin" || path == "at" || path == "toward";
    const bool lacks_height = is_point && items.size() == 2 && got.size() == 3;
    if (items.size() != got.size() && !lacks_height) return false;
    if (!is_point && path != "order") return match_in_any_order(items, got);
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (!items[i].is_scalar() || !scalar_matches(items[i], got[i], origin_tolerance)) return false;
    }
    return true;
  }

  /// Whether each item can be matched with a different one of `got`: bipartite matching, by augmenting paths.
  static bool match_in_any_order(const std::vector<Node>& items, const Json& got) {
    std::vector<std::optional<std::size_t>> owner(items.size());
    std::vector<bool> tried;
    const auto assign = [&](const auto& self, std::size_t item) -> bool {
      for (std::size_t step = 0; step < owner.size(); ++step) {
        const std::size_t slot = (item + step) % owner.size();
        if (tried[slot] || !fits(items[item], got[slot])) continue;
        tried[slot] = true;
        if (owner[slot] && !self(self, *owner[slot])) continue;
        owner[slot] = item;
        return true;
      }
      return false;
    };
    for (std::size_t item = 0; item < items.size(); ++item) {
      tried.assign(items.size(), false);
      if (!assign(assign, item)) return false;
    }
    return true;
  }
};

}  // namespace

void check_expect(const Node& expect, const References& names) {
  const Fields fields{expect, "a result", keys::expect};
  const auto check_keys = [](const std::optional<Node>& part, std::string_view what, const KeyTable& table) {
    return part && part->is_map() ? std::optional{Fields{*part, what, table}} : std::nullopt;
  };
  for (const auto& [id, result] :
       fields["results"] ? fields["results"]->entries() : std::vector<Node::Entry>{}) {
    names.token(id);
    const std::optional<Fields> own = check_keys(result, "a token's result", keys::target_result);
    if (!own) continue;
    check_keys((*own)["save"], "a save's result", keys::save_result);
    check_keys((*own)["attack"], "an attack's result", keys::attack_result);
  }
  for (const Node& effect : fields["effects"] ? fields["effects"]->items() : std::vector<Node>{}) {
    check_keys(effect, "an effect", keys::effect_result);
  }
  for (const char* key : {"covers", "misses"}) {
    for (const Node& cell : fields[key] ? fields[key]->items() : std::vector<Node>{}) {
      if (!parse_cell(cell.text()))
        cell.fail(fmt::format("'{}' is not the name of a cell, such as F7", cell.text()));
    }
  }
}

std::vector<Mismatch> mismatches(const Node& expect, const Json& result) {
  Matcher matcher;
  matcher.compare(without(without(expect, "covers"), "misses"), result, "");
  for (const auto& [key, must_be_lit] : {std::pair{"covers", true}, std::pair{"misses", false}}) {
    const std::optional<Node> cells = value_in(expect, key);
    const Json& lit = member(result, "cells");
    for (const Node& cell : cells ? cells->items() : std::vector<Node>{}) {
      const std::string name = cell_name(*parse_cell(cell.text()));
      if (lit.is_array() && std::ranges::contains(lit, Json(name)) == must_be_lit) continue;
      matcher.found.push_back({cell.source(), key,
                               fmt::format("{} {}", name, must_be_lit ? "lit" : "not lit"),
                               !lit.is_array() ? "no area"
                               : must_be_lit   ? "not lit"
                                               : "lit"});
    }
  }
  return std::move(matcher.found);
}

}  // namespace areacast
