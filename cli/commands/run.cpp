// `areacast run`
#include <fmt/format.h>

#include <fstream>

#include "cli/commands/inputs.hpp"
#include "cli/commands/junit.hpp"
#include "cli/output/terminal.hpp"
#include "render/export/whole_file.hpp"

namespace areacast::cli {
namespace {

/// A scenario that cannot be read does not say what its inputs are, so only what could be an old report is
/// replaced.
void refuse_all_but_xml(const std::filesystem::path& out) {
  char first = '<';
  if (std::filesystem::is_regular_file(out)) std::ifstream{out} >> first;
  if (first != '<')
    throw InputError{{out.string()}, "this file is not an XML report, so it is not written over"};
}

Suite run_one(const std::filesystem::path& file, const Playback& playback,
              std::vector<std::filesystem::path>& inputs) {
  Suite suite{file};
  try {
    const Scenario scenario = read_scenario(file);
    inputs.insert(inputs.end(), scenario.files.begin(), scenario.files.end());
    suite.checks = play_back(scenario, playback).checks;
    if (scenario.script.empty() && !playback.json && !playback.quiet && !playback.picture) {
      fmt::print(
          "There is no script to run. 'areacast view' opens this in a window, and --picture draws it.\n");
    }
  } catch (const InputError& error) {
    suite.error = error.what();
    print_error(error.what());
  }
  return suite;
}

void print_tally(const Suite& suite, bool with_name) {
  const std::size_t failed = count_failed(suite.checks);
  const std::string tally = suite.error  ? "bad input"
                            : failed > 0 ? fmt::format("{} of {} checks failed", failed, suite.checks.size())
                                         : fmt::format("{} check{} passed", suite.checks.size(),
                                                       suite.checks.size() == 1 ? "" : "s");
  const bool good = !suite.error && failed == 0;
  if (with_name) {
    fmt::print("{} {}: {}\n", good ? styled(TextStyle::safe, "ok  ") : styled(TextStyle::harm, "FAIL"),
               styled(TextStyle::plain, suite.file.string()), tally);
  } else if (!suite.checks.empty()) {
    fmt::print("\n{}\n", styled(good ? TextStyle::safe : TextStyle::harm, tally));
  }
}

}  // namespace

Exit run(const RunOptions& options) {
  const std::vector<std::filesystem::path> files = expand_folders(options.files);
  Playback playback = options.playback;
  if (files.size() > 1 && playback.picture)
    throw InputError{{"--picture"}, "a picture is of one scenario; name only one"};
  playback.quiet = playback.quiet || files.size() > 1;

  Exit status = Exit::success;
  std::vector<Suite> suites;
  std::vector<std::filesystem::path> inputs = files;
  for (const std::filesystem::path& file : files) {
    const Suite& suite = suites.emplace_back(run_one(file, playback, inputs));
    if (!playback.json) print_tally(suite, playback.quiet);
    if (suite.error) status = Exit::bad_input;
    if (count_failed(suite.checks) > 0) status = std::max(status, Exit::expectation_failed);
  }
  if (!options.junit) return status;
  render::refuse_overwriting(*options.junit, inputs);
  refuse_all_but_xml(*options.junit);
  render::write_whole_file(*options.junit, junit_report(suites));
  return status;
}

}  // namespace areacast::cli
