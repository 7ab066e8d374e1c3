// write-schema DOCS_FOLDER [--check]: writes the schema and the reference of keys, or checks that they are
// current.
#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "sim/files/definitions/includes.hpp"
#include "sim/files/keys/keys.hpp"
#include "tests/sim/files/schema/pages.hpp"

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

}  // namespace

std::string anchor_of(std::string_view name) {
  std::string anchor{name};
  std::erase(anchor, ',');
  std::ranges::replace(anchor, ' ', '-');
  return anchor;
}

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
  handle(docs / "keys.md", key_reference(reachable));
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
