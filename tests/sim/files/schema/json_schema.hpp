// The JSON schema of a scenario, written from the tables of keys.
#pragma once

#include <string>

#include "sim/files/yaml/key_table.hpp"

namespace areacast {

/// The basic types and the tables that can be reached from one table, each once, in the order met.
struct Reachable {
  std::vector<const ValueType*> basic_types;
  std::vector<const KeyTable*> tables;  ///< the first is the one started from
};

/// The text of scenario.schema.json.
std::string json_schema(const Reachable& reachable);

}  // namespace areacast
