#include "sim/files/definitions/includes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "sim/files/definitions/built_in.hpp"
#include "sim/files/definitions/read_values.hpp"
#include "sim/files/keys/keys.hpp"

namespace areacast {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_includes = 200;
constexpr std::pair<std::string_view, Library::Category> categories[] = {
    {"features", Library::Category::features},
    {"creatures", Library::Category::creatures},
    {"conditions", Library::Category::conditions}};

/// Cuts off the first line that starts with `indent` spaces and then text, with the deeper lines under it.
std::string_view next_block(std::string_view& text, std::size_t indent) {
  std::size_t end = text.find('\n');
  while (end != std::string_view::npos && end + 1 < text.size()) {
    const std::size_t first = text.find_first_not_of(' ', end + 1);
    if (first - end - 1 <= indent && text[first] != '\n') break;
    end = text.find('\n', end + 1);
  }
  const std::string_view block = text.substr(0, end);
  text.remove_prefix(std::min(text.size(), block.size() + 1));
  return block;
}

class PartsReader {
 public:
  ScenarioParts run(const Node& root, const fs::path& file) {
    built_in(Node::scalar("conditions", {}));
    user_file(root, file, true);
    return std::move(parts_);
  }

 private:
  /// Adds the built-in library of this name, or returns false if there is none. Parsing a whole library would
  /// take longer than most runs, so its text is only cut into entries.
  bool built_in(const Node& name) {
    const std::string key = key_form(name.text()) == "srd_5.2" ? "srd" : key_form(name.text());
    for (auto [title, text] : built_in_libraries()) {
      if (key_form(title) != key) continue;
      while (!text.empty()) {
        std::string_view section = next_block(text, 0);
        const std::string_view head = section.substr(0, section.find(':'));
        if (head == "include") include(*value_in(Node::parse(section, std::string{title}), head), {});
        for (const auto& [category_name, category] : categories) {
          if (head == category_name)
            built_in_entries(section.substr(section.find('\n') + 1), category, title);
        }
      }
      return true;
    }
    return false;
  }

  void built_in_entries(std::string_view text, Library::Category category, std::string_view title) const {
    constexpr std::size_t indent = 2;
    while (!text.empty()) {
      const std::string_view block = next_block(text, indent);
      if (block.size() <= indent || block[indent] == '#') continue;
      parts_.library->define(category,
                             {.written = std::string{block.substr(indent, block.find(':') - indent)},
                              .origin = std::string{title},
                              .line = block});
    }
  }

  void include(const Node& list, const fs::path& folder) {
    for (const Node& name : list.items()) {
      if (++included_ > most_includes)
        name.fail(fmt::format("this passes the limit of {} included files and libraries", most_includes));
      if (built_in(name)) continue;
      const fs::path file = (folder / name.text()).lexically_normal();
      if (std::error_code fault; !fs::is_regular_file(file, fault)) {
        std::vector<std::string> titles;
        for (const BuiltIn& library : built_in_libraries()) titles.emplace_back(library.name);
        name.fail(fmt::format("'{}' is no built-in library, and there is no file {}{}", name.text(),
                              file.string(), suggestion(name.text(), titles)));
      }
      if (std::ranges::contains(open_, fs::weakly_canonical(file)))
        name.fail(fmt::format("'{}' ends up including itself", name.text()));
      bytes_ += fs::file_size(file);
      if (bytes_ > scenario_bytes_limit)
        name.fail(
            fmt::format("this passes the limit of {} MB of included files", scenario_bytes_limit >> 20));
      const Node root = Node::parse(read_file(file, scenario_bytes_limit), file.string());
      values_ += root.weight();
      if (values_ > values_limit)
        name.fail(fmt::format("this passes the limit of {} values in included files", values_limit));
      user_file(root, file, false);
    }
  }

  void user_file(const Node& root, const fs::path& file, bool is_main) {
    const Fields fields{root, "a scenario", keys::scenario};
    if (const std::optional<Node> version = fields["version"]; version && version->number() != 1) {
      version->fail(
          fmt::format("this file is in format {}, and this program reads format 1", version->text()));
    }
    if (!is_main && fields["script"]) fields["script"]->fail("an included file cannot hold a script");
    parts_.files.push_back(file);
    open_.push_back(fs::weakly_canonical(file));
    if (fields["include"]) include(*fields["include"], file.parent_path());
    open_.pop_back();
    if (fields["rules"]) parts_.rules.push_back(*fields["rules"]);
    if (fields["map"]) parts_.map = {*fields["map"], file.parent_path()};
    for (const auto& [key, category] : categories) {
      if (fields[key]) definitions(*fields[key], category, file);
    }
    if (fields["tokens"]) tokens(*fields["tokens"]);
  }

  void definitions(const Node& section, Library::Category category, const fs::path& file) {
    if (section.is_list() && section.items().empty()) return;
    std::set<std::string> keys;
    for (const auto& [name, definition] : section.entries()) {
      if (!keys.insert(key_form(name.text())).second)
        name.fail(fmt::format("'{}' is defined twice", name.text()));
      parts_.library->define(category, {.written = name.text(), .origin = file.string(), .node = definition});
      parts_.definitions.emplace_back(category, name);
    }
  }

  /// A list of tokens, or a map from their ids.
  void tokens(const Node& section) {
    std::vector<Node> entries = section.items();
    if (section.is_map() && !value_in(section, "at")) {
      entries.clear();
      for (const auto& [id, token] : section.entries()) {
        entries.push_back(keyed("id", id).changed_by(token.is_map() ? token : keyed("at", token)));
      }
    }
    const auto id_of = [](const Node& token) {
      const std::optional<Node> id = value_in(token, "id");
      return id && id->is_scalar() ? id->text() : "";
    };
    std::set<std::string> ids;
    for (const Node& entry : entries) ids.insert(id_of(entry));
    ids.erase("");
    std::erase_if(parts_.tokens, [&](const Node& earlier) { return ids.contains(id_of(earlier)); });
    parts_.tokens.insert(parts_.tokens.end(), entries.begin(), entries.end());
  }

  ScenarioParts parts_;
  std::vector<fs::path> open_;
  std::size_t included_ = 0;
  std::uintmax_t bytes_ = 0;
  std::size_t values_ = 0;
};

}  // namespace

ScenarioParts gather_parts(const Node& root, const fs::path& file) { return PartsReader{}.run(root, file); }

}  // namespace areacast
