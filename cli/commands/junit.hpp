// A report of scenarios in the JUnit XML that CI servers read.
#pragma once

#include "cli/commands/playback.hpp"

namespace areacast::cli {

struct Suite {
  std::filesystem::path file;
  std::vector<CheckedStep> checks;
  std::optional<std::string> error;  ///< why it could not be read
};

std::string junit_report(const std::vector<Suite>& suites);

}  // namespace areacast::cli
