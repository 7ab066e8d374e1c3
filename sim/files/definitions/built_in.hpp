// The files of scenarios/, which are built into the program.
#pragma once

#include <string_view>
#include <vector>

namespace areacast {

struct BuiltIn {
  std::string_view name;  ///< of the file, without `.yaml`
  std::string_view text;
};

std::vector<BuiltIn> built_in_examples();
std::vector<BuiltIn> built_in_libraries();

}  // namespace areacast
