#include "sim/files/yaml/node.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>

#include "sim/files/yaml/fields.hpp"
#include "sim/files/yaml/node_data.hpp"

namespace areacast {
namespace {

using Kind = Node::Data::Kind;

Node::Data data_at(Kind kind, const Source& source) {
  return {kind, std::make_shared<const std::string>(source.file), source.line, source.column};
}

}  // namespace

Node Node::scalar(std::string text, const Source& source) {
  Data data = data_at(Kind::scalar, source);
  data.text = std::move(text);
  return Node{std::make_shared<const Data>(std::move(data))};
}

Node Node::map(const std::vector<Entry>& entries, const Source& source) {
  Data data = data_at(Kind::map, source);
  data.entries = entries;
  return Node{std::make_shared<const Data>(std::move(data))};
}

Node keyed(std::string_view key, const Node& value) {
  return Node::map({{Node::scalar(std::string{key}, value.source()), value}}, value.source());
}

Node Node::list(std::vector<Node> items, const Source& source) {
  Data data = data_at(Kind::list, source);
  data.items = std::move(items);
  return Node{std::make_shared<const Data>(std::move(data))};
}

bool Node::is_null() const { return data_->kind == Kind::null; }
bool Node::is_scalar() const { return data_->kind == Kind::scalar; }
bool Node::is_list() const { return data_->kind == Kind::list; }
bool Node::is_map() const { return data_->kind == Kind::map; }

std::size_t Node::weight() const { return data_->weight; }

Source Node::source() const { return {*data_->file, data_->line, data_->column}; }

void Node::fail(const std::string& message) const { throw InputError{source(), message}; }

const std::string& Node::text() const {
  if (is_null()) fail("a value is missing here");
  if (!is_scalar()) fail(fmt::format("a single value belongs here, not a {}", is_list() ? "list" : "map"));
  return data_->text;
}

std::optional<double> Node::as_number() const {
  std::string_view digits = data_->text;
  if (digits.starts_with('+')) digits.remove_prefix(1);
  double value = 0;
  const auto [end, fault] = std::from_chars(digits.begin(), digits.end(), value);
  if (fault != std::errc{} || end != digits.end() || !std::isfinite(value)) return std::nullopt;
  return value;
}

double Node::number() const {
  const std::optional<double> value = as_number();
  if (!value) fail(fmt::format("'{}' is not a number", text()));
  return *value;
}

std::int64_t Node::whole(std::int64_t least, std::int64_t most) const {
  const double rough = number();
  // A double would lose the last digits of a long seed, so it serves only for forms such as 1e3 and 4.0.
  std::int64_t value = 0;
  const std::string_view digits = std::string_view{text()}.substr(text().starts_with('+') ? 1 : 0);
  const auto [end, fault] = std::from_chars(digits.begin(), digits.end(), value);
  bool is_whole = fault == std::errc{} && end == digits.end();
  if (!is_whole && rough == std::floor(rough) && std::abs(rough) < 0x1p53) {
    is_whole = true;
    value = static_cast<std::int64_t>(rough);
  }
  if (!is_whole || value < least || value > most) {
    fail(fmt::format("'{}' is not a whole number from {} to {}", text(), least, most));
  }
  return value;
}

std::optional<bool> Node::as_flag() const {
  const std::string word = word_form(data_->text);
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  return std::nullopt;
}

bool Node::flag() const {
  const std::optional<bool> value = as_flag();
  if (!value) fail(fmt::format("'{}' is neither true nor false", text()));
  return *value;
}

std::vector<Node> Node::items() const {
  std::vector<Node> items = is_list() ? data_->items : std::vector{*this};
  std::erase_if(items, [](const Node& item) { return item.is_null(); });
  return items;
}

const std::vector<Node::Entry>& Node::entries() const {
  if (is_list()) fail("'key: value' pairs belong here, not a list");
  if (is_scalar()) fail(fmt::format("'key: value' pairs belong here, not '{}'", text()));
  return data_->entries;
}

Node Node::changed_by(const Node& changes) const {
  if (!is_map() || !changes.is_map()) return changes;
  std::vector<Entry> joined = changes.entries();
  std::map<std::string, std::size_t> places;
  for (std::size_t i = 0; i < joined.size(); ++i) places.emplace(word_form(joined[i].key.text()), i);
  for (const Entry& old : entries()) {
    const auto [place, is_new] = places.emplace(word_form(old.key.text()), joined.size());
    if (is_new) {
      joined.push_back(old);
    } else {
      joined[place->second].value = old.value.changed_by(joined[place->second].value);
    }
  }
  return map(joined, changes.source());
}

}  // namespace areacast
