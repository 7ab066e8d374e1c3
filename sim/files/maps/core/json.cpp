#include "sim/files/maps/core/json.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "sim/files/maps/core/map_builder.hpp"
#include "sim/files/yaml/measures.hpp"

namespace areacast::maps {
namespace {

using Value = nlohmann::json;

/// Paths are found only when something is wrong, by a search that goes as deep as the formats do.
std::optional<std::string> path_to(const Value* wanted, const Value& from, int depth = 12) {
  if (&from == wanted) return "";
  if (depth == 0 || !from.is_structured()) return std::nullopt;
  for (const auto& item : from.items()) {
    if (const auto rest = path_to(wanted, item.value(), depth - 1)) {
      return (from.is_array() ? "[" + item.key() + "]" : "." + item.key()) + *rest;
    }
  }
  return std::nullopt;
}

/// A parsed value takes up to 100 bytes, however short its text is.
void check_value_count(std::string_view text, bool in_lines) {
  constexpr std::ptrdiff_t most_values = 6'000'000;
  const auto parts_values = [&](char c) {
    return c == ',' || c == '[' || c == '{' || (in_lines && c == '\n');
  };
  if (std::ranges::count_if(text, parts_values) > most_values) {
    throw MapFault{fmt::format("this file holds more than the limit of {} values", most_values)};
  }
}

/// In plain words, as the library's own message quotes all of a token that may be a whole image.
const char* cause_of(const Value::parse_error& error, std::string_view before, std::string_view rest) {
  constexpr std::string_view blanks = " \t\r\n";
  if (rest.find_first_not_of(blanks) == std::string_view::npos) {
    return "this map file stops short; download or export it again";
  }
  if (std::string_view{error.what()}.contains("ill-formed UTF-8")) {
    return "this is not UTF-8 text; save the file as UTF-8";
  }
  if (rest.starts_with("NaN") || rest.starts_with("Infinity"))
    return "JSON has no NaN or Infinity; write a number, or null";
  if (rest.starts_with('`')) return "remove this line of backticks, which is not part of the JSON";
  if ((rest.starts_with('}') || rest.starts_with(']')) &&
      before.substr(0, before.find_last_not_of(blanks) + 1).ends_with(',')) {
    return "remove the comma before this bracket, which JSON does not allow";
  }
  return "this map file is not valid JSON here; mend it, or export it again";
}

/// Parses `part` of the file's `text`.
Value parse_part(std::string_view part, std::string_view text, const std::string& file) {
  try {
    return Value::parse(part, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true);
  } catch (const Value::parse_error& error) {
    const std::string_view before = text.substr(0, part.data() - text.data() + error.byte - 1);
    const Source source{file, static_cast<int>(std::ranges::count(before, '\n') + 1),
                        static_cast<int>(before.size() - (before.rfind('\n') + 1) + 1)};
    throw InputError{source, cause_of(error, before, text.substr(before.size()))};
  } catch (const Value::out_of_range&) {
    throw MapFault{"this file holds a number that is too large to read"};
  }
}

/// Whether the first line is an object, and another starts the next line.
bool has_document_lines(std::string_view text) {
  const std::size_t end = text.find('\n');
  if (end == std::string_view::npos || !text.substr(end + 1).starts_with('{')) return false;
  const std::size_t last = text.find_last_not_of("\r\n", end);
  return last != std::string_view::npos && text[last] == '}';
}

}  // namespace

Json::operator bool() const { return missing_key_ == nullptr && !value_->is_null(); }
bool Json::is_object() const { return *this && value_->is_object(); }
bool Json::is_list() const { return *this && value_->is_array(); }
bool Json::is_text() const { return *this && value_->is_string(); }

Json Json::operator[](const char* key) const {
  if (missing_key_ != nullptr) return *this;
  const auto found = value_->find(std::string_view{key});
  return found == value_->end() ? Json{root_, value_, key} : Json{root_, &*found};
}

std::vector<Json> Json::items() const {
  std::vector<Json> items;
  if (!*this) return items;
  if (!is_list()) fail("should be a list");
  items.reserve(value_->size());
  for (const Value& item : *value_) {
    if (!item.is_null()) items.push_back({root_, &item});
  }
  return items;
}

double Json::number() const {
  if (!*this) fail("is missing");
  if (value_->is_number()) return value_->get<double>();
  const std::optional<Quantity> quantity = parse_quantity(text());
  if (!quantity || !quantity->unit.empty()) fail("should be a number");
  return quantity->count;
}

double Json::number_or(double fallback) const {
  // Foundry's forms save an empty box as empty text, and its modules save no limit as "Infinity".
  if (!*this || (is_text() && (text().empty() || text().ends_with("Infinity")))) return fallback;
  return number();
}

double Json::positive() const {
  const double value = number();
  if (value <= 0) fail("should be more than 0");
  return value;
}

bool Json::flag_or(bool fallback) const {
  if (!*this) return fallback;
  if (value_->is_boolean()) return value_->get<bool>();
  if (value_->is_number()) return number() != 0;
  const std::optional<bool> flag = Node::scalar(text(), {}).as_flag();
  if (!flag) fail("should be true or false");
  return *flag;
}

const std::string& Json::text() const {
  static const std::string nothing;
  return is_text() ? value_->get_ref<const std::string&>() : nothing;
}

void Json::fail(std::string_view complaint) const {
  std::string path = path_to(value_, *root_).value_or("");
  if (missing_key_ != nullptr) path += fmt::format(".{}", missing_key_);
  throw MapFault{fmt::format("'{}' {}", path.substr(path.starts_with('.') ? 1 : 0), complaint)};
}

JsonFile::JsonFile(std::string_view text, const std::string& file) : root_(std::make_shared<Value>()) {
  const bool in_lines = has_document_lines(text);
  check_value_count(text, in_lines);
  if (!in_lines) {
    *root_ = parse_part(text, text, file);
    return;
  }
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    if (line.find_first_not_of(" \r") != std::string_view::npos)
      root_->push_back(parse_part(line, text, file));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  }
}

std::string JsonFile::take_text(const char* key) {
  return root()[key].is_text() ? std::move((*root_)[key].get_ref<std::string&>()) : "";
}

}  // namespace areacast::maps
