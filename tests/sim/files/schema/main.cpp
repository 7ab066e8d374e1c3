// write-schema DOCS_FOLDER [--check]: writes the schema, or checks that it is current and that the docs
// name every key.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <fstream>
#include <set>
#include <utility>

#include "sim/files/definitions/includes.hpp"
#include "sim/files/keys/keys.hpp"
#include "tests/sim/files/schema/json_schema.hpp"

namespace areacast {
namespace {

void gather(const ValueType& type, Reachable& found) {
  if (type.kind == ValueType::Kind::basic && !std::ranges::contains(found.basic_types, &type))
    found.basic_types.push_back(&type);
  for (const ValueType* part : type.parts) gather(*part, found);
  if (type.table == nullptr || std::ranges::contains(found.tables, type.table)) return;
  if (std::ranges::contains(found.tables, type.table->name, &KeyTable::name))
    throw std::logic_error{fmt::format("two tables are called '{}'", type.table->name)};
  found.tables.push_back(type.table);
  const std::vector<std::string_view> names = type.table->names();
  for (const std::string_view name : names) {
    if (std::ranges::count(names, name) > 1)
      throw std::logic_error{fmt::format("the table '{}' has '{}' twice", type.table->name, name)};
  }
  for (const Key& row : type.table->rows) gather(row.type, found);
}

void write_page(const std::filesystem::path& file, const std::string& text) {
  if (!(std::ofstream{file, std::ios::binary} << text << std::flush))
    throw std::runtime_error{fmt::format("{} cannot be written", file.string())};
}

void check_page(const std::filesystem::path& file, const std::string& text) {
  if (read_file(file, scenario_bytes_limit) == text) return;
  throw std::runtime_error{fmt::format(
      "{} does not match the tables of keys; run 'cmake --build build --target schema'", file.string())};
}

/// The words in the code spans and code blocks of the folder's Markdown pages.
std::set<std::string, std::less<>> words_in_code(const std::filesystem::path& docs) {
  std::set<std::string, std::less<>> words;
  for (const std::filesystem::path& page : std::filesystem::directory_iterator{docs}) {
    if (page.extension() != ".md") continue;
    bool in_code = false;
    std::string word;
    for (const char letter : read_file(page, scenario_bytes_limit)) {
      if (in_code && (std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_')) {
        word += letter;
      } else {
        words.insert(std::exchange(word, {}));
        in_code = in_code != (letter == '`');
      }
    }
  }
  return words;
}

void check_documented(const std::filesystem::path& docs, const Reachable& reachable) {
  const auto documented = words_in_code(docs);
  std::set<std::string_view> missing;
  for (const KeyTable* table : reachable.tables) {
    for (const std::string_view key : table->names()) {
      if (!documented.contains(key)) missing.insert(key);
    }
  }
  if (!missing.empty())
    throw std::runtime_error{fmt::format("the docs do not name these keys: {}", fmt::join(missing, ", "))};
}

}  // namespace
}  // namespace areacast

int main(int count, char** arguments) try {
  using namespace areacast;
  const bool checks = count == 3 && std::string_view{arguments[2]} == "--check";
  if (count != 2 && !checks) throw std::runtime_error{"usage: write-schema DOCS_FOLDER [--check]"};
  const std::filesystem::path docs = arguments[1];
  Reachable reachable;
  gather(keys::table<keys::scenario>, reachable);
  const auto handle = checks ? check_page : write_page;
  handle(docs / "scenario.schema.json", json_schema(reachable));
  if (checks) check_documented(docs, reachable);
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
