#include "sim/files/lab/sweep.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "sim/files/definitions/read_feature.hpp"
#include "sim/files/definitions/read_form.hpp"

namespace areacast {
namespace {

using KeyPath = std::vector<std::string>;
using boost::algorithm::trim_copy;

/// Text as its numbers and the pieces round them, of which there is one more.
struct SplitNumbers {
  std::vector<std::string> pieces;
  std::vector<std::string> numbers;

  explicit SplitNumbers(std::string_view text) {
    for (std::size_t first = 0; (first = text.find_first_of("0123456789")) != std::string_view::npos;) {
      const std::size_t end = std::min(text.find_first_not_of("0123456789.", first), text.size());
      if (first == 1 && text[0] == '-' && pieces.empty()) first = 0;
      pieces.emplace_back(text.substr(0, first));
      numbers.emplace_back(text.substr(first, end - first));
      text.remove_prefix(end);
    }
    pieces.emplace_back(text);
  }

  std::string with(std::size_t place, double number) const {
    std::string text = pieces.front();
    for (std::size_t index = 0; index < numbers.size(); ++index)
      text += (index == place ? fmt::format("{:.10g}", number) : numbers[index]) + pieces[index + 1];
    return text;
  }
};

void add_range(std::vector<std::string>& values, const std::string& text, const Source& source,
               bool in_fives) {
  const std::size_t dots = text.find("..");
  const std::size_t colon = text.find(':', dots);
  const SplitNumbers low{trim_copy(text.substr(0, dots))};
  const SplitNumbers high{trim_copy(text.substr(dots + 2, colon - std::min(colon, dots + 2)))};
  std::size_t place = 0;
  const bool alike = !low.numbers.empty() && low.numbers.size() == high.numbers.size();
  while (alike && place + 1 < low.numbers.size() && low.numbers[place] == high.numbers[place]) ++place;
  const auto number = [&](const std::string& digits) { return Node::scalar(digits, source).number(); };
  const auto without_spaces = [](std::string words) { return std::erase(words, ' '), key_form(words); };
  // The first end may leave its unit out.
  if (!alike || (!without_spaces(high.with(place, 0)).starts_with(without_spaces(low.with(place, 0))))) {
    throw InputError{source, fmt::format("'{}' is not a range; its ends differ in one number, as in 10..30, "
                                         "10..30:2.5 or 6d6..10d6",
                                         text)};
  }
  const double first = number(low.numbers[place]);
  const double last = number(high.numbers[place]);
  double step =
      in_fives && low.numbers.size() == 1 && std::fmod(first, 5) == 0 && std::fmod(last, 5) == 0 ? 5 : 1;
  if (colon != std::string::npos) step = number(trim_copy(text.substr(colon + 1)));
  if (step <= 0) throw InputError{source, "the step of a range is more than 0"};
  const double steps = std::min(std::abs(last - first) / step + 1e-9, double{most_subjects});
  for (int index = 0; index <= steps; ++index)
    values.push_back(high.with(place, first + index * std::copysign(step, last - first)));
}

/// `node`, with each shape that is in words written as a map.
Node with_shapes_as_maps(const Node& node, bool is_shape = false) {
  if (node.is_scalar()) return is_shape ? area_as_map(node) : node;
  if (node.is_list())
    return Node::list(read_each(node, [&](const Node& item) { return with_shapes_as_maps(item, is_shape); }),
                      node.source());
  if (!node.is_map()) return node;
  std::vector<Node::Entry> entries = node.entries();
  for (auto& [key, value] : entries)
    value =
        with_shapes_as_maps(value, std::ranges::contains(std::array{"area", "of"}, word_form(key.text())));
  return Node::map(entries, node.source());
}

/// `node`, with `value` at `path`. In a path, the items of a list are counted from 1.
Node with_path(const Node& node, std::span<const std::string> path, const Node& value, const Source& source) {
  if (path.empty()) return value;
  if (node.is_scalar()) {
    throw InputError{source, fmt::format("'{}' has no parts; to vary its '{}', write it as a map",
                                         node.text(), path.front())};
  }
  const Node key = Node::scalar(path.front(), source);
  if (node.is_list()) {
    std::vector<Node> items = node.items();
    Node& item = items[key.whole(1, std::ssize(items)) - 1];
    item = with_path(item, path.subspan(1), value, source);
    return Node::list(std::move(items), node.source());
  }
  const Node old = value_in(node, path.front()).value_or(Node::map({}, source));
  std::vector<Node::Entry> entries = without(node, path.front()).entries();
  entries.push_back({key, with_path(old, path.subspan(1), value, source)});
  return Node::map(entries, node.source());
}

/// Every place under `node` where `key` is written, with its value.
void find_key(const Node& node, const std::string& key, KeyPath path,
              std::vector<std::pair<KeyPath, Node>>& found) {
  path.emplace_back();
  for (std::size_t number = 1; const Node& item : node.is_list() ? node.items() : std::vector<Node>{}) {
    path.back() = std::to_string(number++);
    find_key(item, key, path, found);
  }
  if (!node.is_map()) return;
  for (const auto& [name, value] : node.entries()) {
    path.back() = word_form(name.text());
    if (path.back() == key) found.emplace_back(path, value);
    find_key(value, key, path, found);
  }
}

/// Where a key that belongs to some parts is written. Several places are allowed only if they hold the same
/// value.
std::vector<KeyPath> paths_in_parts(const Node& definition, const std::string& key, const Source& source) {
  std::vector<std::pair<KeyPath, Node>> found;
  find_key(definition, key, {}, found);
  std::vector<KeyPath> paths;
  std::vector<std::string> names;
  bool alike = true;
  for (const auto& [path, value] : found) {
    paths.push_back(path);
    names.push_back(fmt::format("{}", fmt::join(path, ".")));
    alike = alike && value.is_scalar() && value.text() == found.front().second.text();
  }
  if (paths.size() > 1 && !alike)
    throw InputError{source, fmt::format("'{}' could be {}", key, fmt::join(names, " or "))};
  return paths;
}

}  // namespace

std::vector<std::string> sweep_values(std::string_view text, const std::string& option, bool in_fives) {
  std::vector<std::string> items{""};
  for (int depth = 0; const char letter : text) {
    depth += std::string_view{"[{("}.contains(letter) ? 1 : 0;
    depth -= std::string_view{"]})"}.contains(letter) ? 1 : 0;
    if (letter == ',' && depth == 0) {
      items.emplace_back();
    } else {
      items.back() += letter;
    }
  }
  std::vector<std::string> values;
  for (const std::string& written : items) {
    const std::string item = trim_copy(written);
    if (item.contains("..") && item.find_first_of("[{") == std::string::npos) {
      add_range(values, item, {option}, in_fives);
    } else if (!item.empty()) {
      values.push_back(item);
    }
    if (values.size() > most_subjects)
      throw InputError{{option}, fmt::format("this passes the limit of {} values", most_subjects)};
  }
  if (values.empty()) throw InputError{{option}, "this needs a value"};
  return values;
}

Sweep read_sweep(std::string_view text, const std::string& option) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos || equals == 0)
    throw InputError{{option},
                     fmt::format("'{}' is not KEY=VALUE, as in radius=10..30 or damage=6d6,8d6", text)};
  Sweep sweep{option, trim_copy(std::string{text.substr(0, equals)})};
  const std::string last = word_form(sweep.key.substr(sweep.key.rfind('.') + 1));
  const bool is_count = std::ranges::contains(std::array{"level", "dc", "damage", "count"}, last);
  sweep.values = sweep_values(text.substr(equals + 1), option, !is_count);
  return sweep;
}

Node with_value(const Node& definition, const Sweep& sweep, const std::string& value,
                const Library& library) {
  const Source source{fmt::format("{} {}", sweep.option, sweep.key)};
  const std::string setting = fmt::format("{}={}", source.file, value);
  const Node parsed = value.starts_with('[') || value.starts_with('{') ? Node::parse(value, setting)
                                                                       : Node::scalar(value, {setting});
  KeyPath path;
  boost::algorithm::split(path, sweep.key, [](char letter) { return letter == '.'; });
  for (std::string& part : path) part = word_form(part);

  Node changed = with_shapes_as_maps(definition);
  const Node area = value_in(changed, "area").value_or(Node::map({}, source));
  KeyPath in_area = path;
  in_area.insert(in_area.begin(), "area");
  if (value_in(area, path.front())) return with_path(changed, in_area, parsed, source);
  if (value_in(changed, path.front())) return with_path(changed, path, parsed, source);

  // The key is not written yet, or only in a part. Trying the readers tells whether it is the feature's or
  // the area's.
  std::optional<InputError> unknown;
  for (const KeyPath& place : {path, in_area}) {
    try {
      Node tried = with_path(changed, place, parsed, source);
      read_feature(tried, "", library);
      return tried;
    } catch (const InputError& error) {
      const bool may_be_of_part = place == in_area && value_in(area, "of");
      if (error.source().file != source.file && !may_be_of_part) throw;
      if (!unknown || !unknown->message().contains("did you mean")) unknown = error;
    }
  }
  const std::vector<KeyPath> parts =
      path.size() == 1 ? paths_in_parts(changed, path.front(), source) : std::vector<KeyPath>{};
  if (parts.empty()) throw InputError{*unknown};
  for (const KeyPath& part : parts) changed = with_path(changed, part, parsed, source);
  return changed;
}

}  // namespace areacast
