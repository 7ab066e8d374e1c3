#include "render/window/tools/document/splice.hpp"

#include <fmt/format.h>

#include <ranges>
#include <utility>

#include "sim/files/scenario.hpp"
#include "sim/files/yaml/fields.hpp"

namespace areacast::render {
namespace {

constexpr std::size_t npos = std::string::npos;

/// A text, with its tree and the starts of its lines.
struct ParsedText {
  explicit ParsedText(const std::string& whole) : text(whole), root(Node::parse(whole, "the scenario")) {
    starts.push_back(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    for (std::size_t at = text.find('\n'); at != npos; at = text.find('\n', at + 1)) starts.push_back(at + 1);
  }

  std::size_t offset(const Node& node) const {
    return starts[node.source().line - 1] + node.source().column - 1;
  }
  std::size_t line_end(std::size_t at) const { return std::min(text.find_first_of("\r\n", at), text.size()); }
  std::string newline() const { return text.contains("\r\n") ? "\r\n" : "\n"; }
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

std::string with_entry(const ParsedText& parsed, const std::string& entry) {
  std::string text = parsed.text;
  if (parsed.is_braced()) return text.insert(parsed.offset(parsed.root) + 1, entry + ", ");
  const std::string line = std::string(parsed.indent(), ' ') + entry + parsed.newline();
  for (const std::size_t start : parsed.starts) {
    if (text.compare(start, 3, "...") == 0) return text.insert(start, line);
  }
  return text + (text.ends_with('\n') ? "" : parsed.newline()) + line;
}

/// Where each step of a script of dashes ends, after the end of the line that holds its key. A comment that
/// follows a step is left to the next.
std::vector<std::size_t> step_ends(const ParsedText& parsed, const Node& key, std::size_t& dash_indent) {
  std::vector<std::size_t> ends{parsed.line_end(parsed.offset(key))};
  bool is_empty = false;
  dash_indent = npos;
  for (std::size_t line = key.source().line; line < parsed.starts.size(); ++line) {
    const std::size_t end = parsed.line_end(parsed.starts[line]);
    std::string_view rest =
        std::string_view{parsed.text}.substr(parsed.starts[line], end - parsed.starts[line]);
    const std::size_t indent = rest.find_first_not_of(" \t");
    if (indent == npos || (rest[indent] == '#' && indent <= dash_indent)) continue;
    rest.remove_prefix(indent);
    const bool is_dash = (rest == "-" || rest.starts_with("- ")) && indent <= dash_indent;
    if (!is_dash && indent <= parsed.indent()) break;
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
  if (dash_indent == npos) dash_indent = parsed.indent() + 2;
  return ends;
}

std::string with_dashed_steps(const ParsedText& parsed, const Node::Entry& script,
                              const std::vector<Insertion>& insertions) {
  std::size_t indent = 0;
  const std::vector<std::size_t> ends = step_ends(parsed, script.key, indent);
  if (ends.size() != script.value.items().size() + 1) {
    script.key.fail("steps can be saved only into a script that is written as a list");
  }
  std::string text = parsed.text;
  const std::string lead = parsed.newline() + std::string(indent, ' ') + "- ";
  for (const Insertion& insertion : insertions | std::views::reverse)
    text.insert(ends[insertion.after], lead + insertion.line);
  return text;
}

std::string with_bracketed_steps(const ParsedText& parsed, const Node& list,
                                 const std::vector<Insertion>& insertions) {
  const std::vector<Node> items = list.items();
  const std::size_t open = parsed.offset(list);
  std::size_t close = items.empty() ? open : std::max(open, parsed.offset(items.back()));
  do {
    close = parsed.text.find(']', close + 1);
  } while (close != npos && !parses(parsed.text.substr(open, close - open + 1)));
  if (close == npos)
    list.fail("steps cannot be saved into this list; write the script with a dash for each step");

  // The list may end in a comma already, perhaps with a comment after it.
  const std::string longer = parsed.text.substr(open, close - open) + "{}]";
  bool needs_comma = !parses(longer) || Node::parse(longer, "").items().size() == items.size();

  std::string text = parsed.text;
  std::string tail;
  for (const Insertion& insertion : insertions) {
    if (insertion.after < items.size()) continue;
    tail += (std::exchange(needs_comma, true) ? ", {" : "{") + insertion.line + "}";
  }
  text.insert(close, tail);
  for (const Insertion& insertion : insertions | std::views::reverse) {
    if (insertion.after < items.size())
      text.insert(parsed.offset(items[insertion.after]), "{" + insertion.line + "}, ");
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
std::size_t written_length(const ParsedText& parsed, const Node& scalar) {
  const std::size_t at = parsed.offset(scalar);
  const char quote = parsed.text[at];
  if (quote != '"' && quote != '\'') return scalar.text().size();
  std::size_t end = at + 1;
  while (parsed.text[end] != quote || (quote == '\'' && parsed.text[end + 1] == quote)) {
    end += parsed.text[end] == (quote == '"' ? '\\' : quote) ? 2 : 1;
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
  const ParsedText parsed{text};
  const std::optional<Node::Entry> script = top_entry(parsed.root, "script");
  if (!script)
    return with_steps(with_entry(parsed, parsed.is_braced() ? "script: []" : "script:"), insertions);

  const std::size_t value = text.find_first_not_of(" \t", text.find(':', parsed.offset(script->key)) + 1);
  for (const std::string_view nothing : {"[]", "~", "null"}) {
    if (value == npos || text.compare(value, nothing.size(), nothing) != 0) continue;
    if (!parsed.is_braced()) return with_steps(text.erase(value, nothing.size()), insertions);
    if (nothing != "[]") return with_steps(text.replace(value, nothing.size(), "[]"), insertions);
  }
  if (script->value.is_list() && text[parsed.offset(script->value)] == '[') {
    return with_bracketed_steps(parsed, script->value, insertions);
  }
  return with_dashed_steps(parsed, *script, insertions);
}

std::string with_seed(std::string text, Seed seed) {
  const ParsedText parsed{text};
  const std::string number = std::to_string(std::to_underlying(seed));
  const std::optional<Node::Entry> entry = top_entry(parsed.root, "seed");
  if (!entry) return with_entry(parsed, "seed: " + number);
  if (entry->value.is_null()) return text.insert(text.find(':', parsed.offset(entry->key)) + 1, " " + number);
  if (entry->value.text() == number) return text;
  return text.replace(parsed.offset(entry->value), written_length(parsed, entry->value),
                      number + (parsed.is_braced() ? "" : "  # was " + entry->value.text()));
}

std::string with_paths_moved(std::string text, const std::filesystem::path& from,
                             const std::filesystem::path& to) {
  namespace fs = std::filesystem;
  const ParsedText parsed{text};
  std::vector<Node> scalars;
  for (const std::string_view key : {"map", "include"}) {
    if (const auto entry = top_entry(parsed.root, key)) collect_scalars(entry->value, scalars);
  }
  std::map<std::size_t, Node, std::greater<>> last_first;
  for (const Node& scalar : scalars) last_first.emplace(parsed.offset(scalar), scalar);
  for (const auto& [at, scalar] : last_first) {
    const fs::path path = scalar.text();
    std::error_code ignored;
    if (path.is_absolute() || !path.has_extension() || !fs::is_regular_file(from / path, ignored)) continue;
    text.replace(at, written_length(parsed, scalar),
                 yaml_scalar(fs::proximate(from / path, to).generic_string()));
  }
  return text;
}

}  // namespace areacast::render
