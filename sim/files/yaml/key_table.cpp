#include "sim/files/yaml/key_table.hpp"

namespace areacast {

bool KeyTable::has(std::string_view key) const {
  for (const Key& row : rows) {
    if (row.included() != nullptr ? row.included()->has(key) : row.name == key) return true;
  }
  return false;
}

std::vector<const Key*> KeyTable::keys() const {
  std::vector<const Key*> all;
  for (const Key& row : rows) {
    if (row.included() != nullptr) {
      all.append_range(row.included()->keys());
    } else {
      all.push_back(&row);
    }
  }
  return all;
}

std::vector<std::string_view> KeyTable::names() const {
  std::vector<std::string_view> all;
  for (const Key* key : keys()) all.push_back(key->name);
  return all;
}

}  // namespace areacast
