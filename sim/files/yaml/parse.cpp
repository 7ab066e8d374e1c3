// Builds the checked tree from yaml-cpp's events, and catches what yaml-cpp lets through.
#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <map>
#include <set>
#include <sstream>
#include <utility>

#include "sim/files/yaml/node_data.hpp"

namespace areacast {
namespace {

constexpr std::size_t bytes_per_value = 16;
constexpr std::size_t deepest_nesting = 64;

/// yaml-cpp knows neither a lone CR as a line break, nor the no-break spaces that come with pasted text as
/// indentation or after a colon, dash or comma.
std::string with_plain_spacing(std::string_view text) {
  constexpr std::string_view no_break_space = "\u00A0";
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool is_spacing = plain.empty() || std::string_view{"\n :-,"}.contains(plain.back());
    if (is_spacing && text.substr(i).starts_with(no_break_space)) {
      plain += ' ';
      i += no_break_space.size() - 1;
    } else {
      plain += text[i] == '\r' && !text.substr(i).starts_with("\r\n") ? '\n' : text[i];
    }
  }
  return plain;
}

/// yaml-cpp gives the escapes `\_` and `\N` as one byte each, which is not UTF-8.
std::string with_whole_letters(std::string_view text) {
  namespace utf = boost::locale::utf;
  std::string whole;
  for (const char *at = text.data(), *end = at + text.size(); at != end;) {
    const char* start = at;
    if (utf::utf_traits<char>::decode(at, end) == utf::illegal) whole += '\xC2';
    whole.append(start, at);
  }
  return whole;
}

}  // namespace

class TreeBuilder : public YAML::EventHandler {
 public:
  TreeBuilder(std::string_view text, const std::string& file)
      : text_(text), file_(std::make_shared<const std::string>(file)) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (text_.starts_with(byte_order_mark)) text_.remove_prefix(byte_order_mark.size());
  }

  Node build() {
    check_text();
    // Without a last line break, yaml-cpp reports some unclosed quotes itself, at the end of the file.
    std::istringstream stream{std::string{text_} + '\n'};
    try {
      YAML::Parser parser{stream};
      while (parser.HandleNextDocument(*this)) {
      }
    } catch (const YAML::Exception& error) {
      if (long_quote_) fail(*long_quote_, unclosed);
      fail(error.mark, usual_cause(error.mark).value_or("this is not valid YAML: " + error.msg));
    }
    return root_ ? *root_ : Node{std::make_shared<const Node::Data>(start(Kind::null, YAML::Mark{}))};
  }

  /// At a stray comma, yaml-cpp gives one empty document after another without moving on.
  void OnDocumentStart(const YAML::Mark& mark) override {
    if (std::exchange(document_start_, mark.pos) == mark.pos) fail(mark, "this is not valid YAML");
  }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    finish(start(Kind::null, mark), anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchored_.find(anchor);
    if (found == anchored_.end()) fail(mark, "this alias is inside the value that it stands for");
    if (open_.size() + found->second.data_->depth > deepest_nesting) fail(mark, too_deep());
    attach(found->second, mark);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    if (tag == "!") check_quote(mark);
    if (value.contains('\0')) fail(mark, "text cannot hold the character \\0");
    Node::Data data = start(Kind::scalar, mark);
    data.text = with_whole_letters(value);
    data.weight += value.size() / bytes_per_value;
    finish(std::move(data), anchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(Kind::list, mark, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(Kind::map, mark, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  using Kind = Node::Data::Kind;
  static constexpr const char* unclosed = "this quote is not closed";

  static std::string too_many_values() {
    return fmt::format("this passes the limit of {} values in a file, with its aliases written out",
                       values_limit);
  }
  static std::string too_deep() { return fmt::format("this is nested over {} deep", deepest_nesting); }

  [[noreturn]] void fail(const YAML::Mark& mark, const std::string& message) const {
    throw InputError{{*file_, std::max(mark.line, 0) + 1, std::max(mark.column, 0) + 1}, message};
  }

  /// The common mistakes that yaml-cpp's own messages do not name.
  std::optional<std::string> usual_cause(const YAML::Mark& mark) const {
    const std::size_t start = text_.substr(0, std::max(mark.pos, 0)).rfind('\n') + 1;
    std::string_view line = text_.substr(start, text_.find('\n', start) - start);
    line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
    if (line.starts_with('\t')) return "this line is indented with a tab; YAML needs spaces";
    if (line.starts_with("```")) return "remove this line of backticks, which is not part of the YAML";
    return std::nullopt;
  }

  /// yaml-cpp may scan all of a bracket before it reports any of it, so values are counted roughly first.
  void check_text() const {
    namespace utf = boost::locale::utf;
    YAML::Mark mark;
    std::size_t values = 0;
    for (const char *at = text_.data(), *end = at + text_.size(); at != end;) {
      const utf::code_point letter = utf::utf_traits<char>::decode(at, end);
      if (letter == 0 || letter == utf::illegal || letter == utf::incomplete) {
        fail(mark, "this is not UTF-8 text; save the file with the encoding UTF-8");
      }
      if ((letter == ',' || letter == ':' || letter == '[' || letter == '{') && ++values > values_limit)
        fail(mark, too_many_values());
      mark.line += letter == '\n' ? 1 : 0;
      mark.column = letter == '\n' ? 0 : mark.column + 1;
    }
  }

  Node::Data start(Kind kind, const YAML::Mark& mark) const {
    return {kind, file_, mark.line + 1, mark.column + 1};
  }

  /// yaml-cpp takes the end of the file for a closing quote, and lets a quote run on over unindented lines.
  void check_quote(const YAML::Mark& mark) {
    std::size_t at = text_.find_first_of("\"'|>", mark.pos);
    if (at == std::string_view::npos || text_[at] == '|' || text_[at] == '>') return;
    const char quote = text_[at];
    for (++at; at < text_.size(); ++at) {
      const char next = at + 1 < text_.size() ? text_[at + 1] : ' ';
      if (text_[at] == '\n') {
        long_quote_ = mark;
        if (next != ' ' && next != '\n' && next != '\r' && next != quote) break;
      }
      const bool escape =
          quote == '"' ? text_[at] == '\\' && next != '\n' : text_[at] == quote && next == quote;
      if (escape) {
        ++at;
      } else if (text_[at] == quote) {
        return;
      }
    }
    fail(mark, unclosed);
  }

  void open(Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
    if (open_.size() >= deepest_nesting) fail(mark, too_deep());
    open_.emplace_back(start(kind, mark), anchor);
  }

  void close() {
    auto [data, anchor] = std::move(open_.back());
    open_.pop_back();
    ++data.depth;
    if (data.kind == Kind::map) pair_up(data);
    finish(std::move(data), anchor);
  }

  static void pair_up(Node::Data& map) {
    std::set<std::string_view> keys;
    std::vector<Node> merged;
    for (std::size_t i = 0; i + 1 < map.items.size(); i += 2) {
      const Node& key = map.items[i];
      if (key.is_null() && map.items[i + 1].is_null()) continue;
      if (!keys.insert(key.text()).second) key.fail(fmt::format("the key '{}' is given twice", key.text()));
      if (key.text() == "<<") {
        merged = map.items[i + 1].items();
      } else {
        map.entries.push_back({key, map.items[i + 1]});
      }
    }
    for (const Node& other : merged) {
      for (const Node::Entry& entry : other.entries()) {
        if (keys.insert(entry.key.text()).second) map.entries.push_back(entry);
      }
    }
    map.items = {};
  }

  void finish(Node::Data data, YAML::anchor_t anchor) {
    const Node node{std::make_shared<const Node::Data>(std::move(data))};
    if (anchor != YAML::NullAnchor) anchored_.insert_or_assign(anchor, node);
    attach(node, std::nullopt);
  }

  void attach(const Node& node, const std::optional<YAML::Mark>& alias) {
    if (open_.empty()) {
      if (node.is_null()) return;
      if (root_) node.fail("a second YAML document starts here; a file holds one");
      root_ = node;
      return;
    }
    Node::Data& parent = open_.back().first;
    parent.items.push_back(node);
    parent.weight += node.data_->weight;
    parent.depth = std::max(parent.depth, node.data_->depth);
    if (parent.weight <= values_limit) return;
    if (alias) fail(*alias, too_many_values());
    node.fail(too_many_values());
  }

  std::string_view text_;
  std::shared_ptr<const std::string> file_;
  std::vector<std::pair<Node::Data, YAML::anchor_t>> open_;
  std::map<YAML::anchor_t, Node> anchored_;
  std::optional<Node> root_;
  int document_start_ = -1;
  std::optional<YAML::Mark> long_quote_;  ///< the last quote that ran over a line's end
};

Node Node::parse(std::string_view text, const std::string& file) {
  return TreeBuilder{with_plain_spacing(text), file}.build();
}

}  // namespace areacast
