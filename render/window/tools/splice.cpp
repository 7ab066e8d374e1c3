#include "render/window/tools/splice.hpp"

#include <fmt/format.h>

#include <ranges>
#include <utility>

#include "sim/files/scenario.hpp"
#include "sim/files/yaml/fields.hpp"

namespace areacast::render {
namespace {

constexpr std::size_t nowhere = std::string::npos;

/// A text, with its tree and the starts of its lines.
struct Typed {
  explicit Typed(const std::string& whole) : text(whole), root(Node::parse(whole, "the scenario")) {
    starts.push_back(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    for (std::size_t at = text.find('\n'); at != nowhere; at = text.find('\n', at + 1))
      starts.push_back(at + 1);
  }

  std::size_t offset(const Node& node) const {
    return starts[node.source().line - 1] + node.source().column - 1;
  }
  std::size_t line_end(std::size_t at) const { return std::min(text.find_first_of("\r\n", at), text.size()); }
  std::string newline() const { return text.find("\r\n") != nowhere ? "\r\n" : "\n"; }
  bool is_braced() const { return text[offset(root)] == '{'; }
  std::size_t indent() const { return root.source().column - 1; }

  std::string text;
  Node root;
  std::vector<std::size_t> starts;
};

bool parses(const std::string& text) {
  try {
    Node::parse(text, "");
    return true;
  } catch (const InputError&) {
    return false;
  }
}

std::string with_entry(const Typed& typed, const std::string& entry) {
  std::string text = typed.text;
  if (typed.is_braced()) return text.insert(typed.offset(typed.root) + 1, entry + ", ");
  const std::string line = std::string(typed.indent(), ' ') + entry + typed.newline();
  for (const std::size_t start : typed.starts) {
    if (text.compare(start, 3, "...") == 0) return text.insert(start, line);
  }
  return text + (text.ends_with('\n') ? "" : typed.newline()) + line;
}

/// Where each step of a script of dashes ends, after the end of the line that holds its key. A comment that
/// follows a step is left to the next.
std::vector<std::size_t> step_ends(const Typed& typed, const Node& key, std::size_t& dash_indent) {
  std::vector<std::size_t> ends{typed.line_end(typed.offset(key))};
  bool is_empty = false;
  dash_indent = nowhere;
  for (std::size_t line = key.source().line; line < typed.starts.size(); ++line) {
    const std::size_t end = typed.line_end(typed.starts[line]);
    std::string_view rest = std::string_view{typed.text}.substr(typed.starts[line], end - typed.starts[line]);
    const std::size_t indent = rest.find_first_not_of(" \t");
    if (indent == nowhere || (rest[indent] == '#' && indent <= dash_indent)) continue;
    rest.remove_prefix(indent);
    const bool is_dash = (rest == "-" || rest.starts_with("- ")) && indent <= dash_indent;
    if (!is_dash && indent <= typed.indent()) break;
    if (is_dash) {
      dash_indent = indent;
      is_empty = true;
      rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(" \t", 1)));
    }
    if (is_empty && (rest.empty() || rest[0] == '#')) continue;
    if (is_empty) ends.emplace_back();
    is_empty = false;
    ends.back() = end;
  }
  if (dash_indent == nowhere) dash_indent = typed.indent() + 2;
  return ends;
}

std::string with_dashed_steps(const Typed& typed, const Node::Entry& script,
                              const std::vector<Insertion>& insertions) {
  std::size_t indent = 0;
  const std::vector<std::size_t> ends = step_ends(typed, script.key, indent);
  if (ends.size() != script.value.items().size() + 1) {
    script.key.fail("steps can be saved only into a script that is written as a list");
  }
  std::string text = typed.text;
  const std::string lead = typed.newline() + std::string(indent, ' ') + "- ";
  for (const Insertion& insertion : insertions | std::views::reverse)
    text.insert(ends[insertion.after], lead + insertion.line);
  return text;
}

std::string with_bracketed_steps(const Typed& typed, const Node& list,
                                 const std::vector<Insertion>& insertions) {
  const std::vector<Node> items = list.items();
  const std::size_t open = typed.offset(list);
  std::size_t close = items.empty() ? open : std::max(open, typed.offset(items.back()));
  do {
    close = typed.text.find(']', close + 1);
  } while (close != nowhere && !parses(typed.text.substr(open, close - open + 1)));
  if (close == nowhere)
    list.fail("steps cannot be saved into this list; write the script with a dash for each step");

  // The list may end in a comma already, perhaps with a comment after it.
  const std::string longer = typed.text.substr(open, close - open) + "{}]";
  bool needs_comma = !parses(longer) || Node::parse(longer, "").items().size() == items.size();

  std::string text = typed.text;
  std::string tail;
  for (const Insertion& insertion : insertions) {
    if (insertion.after < items.size()) continue;
    tail += (std::exchange(needs_comma, true) ? ", {" : "{") + insertion.line + "}";
  }
  text.insert(close, tail);
  for (const Insertion& insertion : insertions | std::views::reverse) {
    if (insertion.after < items.size())
      text.insert(typed.offset(items[insertion.after]), "{" + insertion.line + "}, ");
  }
  return text;
}

void collect_scalars(const Node& node, std::vector<Node>& scalars) {
  if (node.is_scalar()) scalars.push_back(node);
  if (node.is_list()) {
    for (const Node& item : node.items()) collect_scalars(item, scalars);
  }
  if (node.is_map()) {
    for (const Node::Entry& entry : node.entries()) collect_scalars(entry.value, scalars);
  }
}

/// How many bytes a scalar on one line takes, with its quotes.
std::size_t written_length(const Typed& typed, const Node& scalar) {
  const std::size_t at = typed.offset(scalar);
  const char quote = typed.text[at];
  if (quote != '"' && quote != '\'') return scalar.text().size();
  std::size_t end = at + 1;
  while (typed.text[end] != quote || (quote == '\'' && typed.text[end + 1] == quote)) {
    end += typed.text[end] == (quote == '"' ? '\\' : quote) ? 2 : 1;
  }
  return end + 1 - at;
}

}  // namespace

std::optional<Node::Entry> top_entry(const Node& root, std::string_view key) {
  for (const Node::Entry& entry : root.entries()) {
    if (word_form(entry.key.text()) == key) return entry;
  }
  return std::nullopt;
}

std::string with_steps(std::string text, const std::vector<Insertion>& insertions) {
  if (insertions.empty()) return text;
  const Typed typed{text};
  const std::optional<Node::Entry> script = top_entry(typed.root, "script");
  if (!script) return with_steps(with_entry(typed, typed.is_braced() ? "script: []" : "script:"), insertions);

  const std::size_t value = text.find_first_not_of(" \t", text.find(':', typed.offset(script->key)) + 1);
  for (const std::string_view nothing : {"[]", "~", "null"}) {
    if (value == nowhere || text.compare(value, nothing.size(), nothing) != 0) continue;
    if (!typed.is_braced()) return with_steps(text.erase(value, nothing.size()), insertions);
    if (nothing != "[]") return with_steps(text.replace(value, nothing.size(), "[]"), insertions);
  }
  if (script->value.is_list() && text[typed.offset(script->value)] == '[') {
    return with_bracketed_steps(typed, script->value, insertions);
  }
  return with_dashed_steps(typed, *script, insertions);
}

std::string with_seed(std::string text, Seed seed) {
  const Typed typed{text};
  const std::string number = std::to_string(std::to_underlying(seed));
  const std::optional<Node::Entry> entry = top_entry(typed.root, "seed");
  if (!entry) return with_entry(typed, "seed: " + number);
  if (entry->value.is_null()) return text.insert(text.find(':', typed.offset(entry->key)) + 1, " " + number);
  if (entry->value.text() == number) return text;
  return text.replace(typed.offset(entry->value), written_length(typed, entry->value),
                      number + (typed.is_braced() ? "" : "  # was " + entry->value.text()));
}

std::string with_paths_moved(std::string text, const std::filesystem::path& from,
                             const std::filesystem::path& to) {
  namespace fs = std::filesystem;
  const Typed typed{text};
  std::vector<Node> scalars;
  for (const std::string_view key : {"map", "include"}) {
    if (const auto entry = top_entry(typed.root, key)) collect_scalars(entry->value, scalars);
  }
  std::map<std::size_t, Node, std::greater<>> last_first;
  for (const Node& scalar : scalars) last_first.emplace(typed.offset(scalar), scalar);
  for (const auto& [at, scalar] : last_first) {
    const fs::path path = scalar.text();
    std::error_code ignored;
    if (path.is_absolute() || !path.has_extension() || !fs::is_regular_file(from / path, ignored)) continue;
    text.replace(at, written_length(typed, scalar),
                 yaml_scalar(fs::proximate(from / path, to).generic_string()));
  }
  return text;
}

}  // namespace areacast::render
