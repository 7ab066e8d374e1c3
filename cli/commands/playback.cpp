#include "cli/commands/playback.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <random>
#include <utility>

#include "cli/output/terminal.hpp"
#include "cli/output/text_map.hpp"
#include "render/export/picture.hpp"
#include "render/export/whole_file.hpp"
#include "sim/play/simulate.hpp"

namespace areacast::cli {
namespace {

void draw(const Scenario& scenario, const Playback& playback, const Encounter& encounter,
          const Played* played) {
  const render::PictureOptions options{
      .title = scenario.title, .whole_map = playback.whole_map, .for_players = playback.for_players};
  for (const std::string& warning : render::write_picture(*playback.picture, encounter, played, options))
    print_error("note: " + warning);
  if (!playback.json && !playback.quiet)
    fmt::print("\nWrote {}\n", styled(TextStyle::plain, playback.picture->string()));
}

void print_step(const ScriptLine& line, const Verdict& verdict, const Encounter& encounter,
                std::size_t number) {
  fmt::print("\n");
  for (std::string_view rest = line.say; !rest.empty();) {
    const std::size_t end = std::min(rest.find('\n'), rest.size());
    fmt::print("    {}\n", styled(TextStyle::safe, rest.substr(0, end)));
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  print_log(narrate(verdict.played, encounter), number);
  if (verdict.played.outcome.area) print_text_map(encounter, verdict.played.outcome);
}

}  // namespace

Seed seed_from(const std::string& text) {
  return text == "random" ? Seed{std::random_device{}()} : read_seed(Node::scalar(text, {"--seed"}));
}

std::size_t count_failed(const std::vector<CheckedStep>& checks) {
  return std::ranges::count_if(checks, [](const CheckedStep& check) { return !check.mismatches.empty(); });
}

PlaybackResult play_back(const Scenario& scenario, const Playback& playback) {
  if (playback.step > scenario.script.size()) {
    throw InputError{{"--step"}, fmt::format("the script has only {} steps", scenario.script.size())};
  }
  if (playback.picture) render::refuse_overwriting(*playback.picture, scenario.files);
  const Seed seed = playback.seed ? seed_from(*playback.seed) : scenario.seed;
  Encounter encounter = scenario.start;
  encounter.dice = Dice{seed, playback.average_dice ? Luck::average : Luck::rolled};
  if (playback.run) encounter.dice = dice_of(seed, RunNumber{*playback.run});
  const bool logs = !playback.json && !playback.quiet;
  if (playback.json)
    fmt::print(R"({{"seed":{},"title":{},"steps":[)", std::to_underlying(seed), json_text(scenario.title));
  if (logs) {
    std::string dice =
        playback.average_dice ? "average dice" : fmt::format("seed {}", std::to_underlying(seed));
    if (playback.run) dice += fmt::format(", run {}", *playback.run);
    fmt::print("{}  {}\n", styled(TextStyle::bold, scenario.title), styled(TextStyle::dim, "(" + dice + ")"));
  }

  std::vector<CheckedStep> checks;
  std::size_t refusals = 0;
  std::optional<std::pair<Encounter, Played>> pictured;
  for (std::size_t number = 1; const ScriptLine& line : scenario.script) {
    Verdict verdict = play_line(encounter, line);
    if (verdict.played.outcome.refusal) ++refusals;
    if (playback.json)
      fmt::print("{}{}", number > 1 ? "," : "", json_text(result_of(verdict.played, encounter)));
    if (logs) print_step(line, verdict, encounter, scenario.script.size() > 1 ? number : 0);
    if (line.expect || !verdict.mismatches.empty()) {
      checks.push_back(
          {fmt::format("step {} (line {}): {}", number, line.source.line, line.kind), verdict.mismatches});
    }
    for (const Mismatch& mismatch : playback.json ? std::vector<Mismatch>{} : verdict.mismatches)
      print_error(mismatch_text(mismatch));
    if (playback.picture &&
        (playback.step ? number == playback.step : verdict.played.outcome.area.has_value())) {
      pictured.emplace(encounter, std::move(verdict.played));
    }
    ++number;
  }
  if (playback.json) {
    fmt::print("]}}\n");
    for (const CheckedStep& check : checks) {
      for (const Mismatch& mismatch : check.mismatches) print_error(mismatch_text(mismatch));
    }
  }
  if (playback.picture)
    draw(scenario, playback, pictured ? pictured->first : encounter, pictured ? &pictured->second : nullptr);
  return {std::move(checks), refusals};
}

}  // namespace areacast::cli
