// `areacast simulate`: a script played many times.
#include <fmt/format.h>
#include <unistd.h>

#include <nlohmann/json.hpp>
#include <thread>
#include <utility>

#include "cli/commands/playback.hpp"
#include "cli/output/histograms.hpp"
#include "cli/output/terminal.hpp"
#include "render/export/painter.hpp"
#include "render/export/whole_file.hpp"
#include "sim/files/script/simulation_report.hpp"

namespace areacast::cli {
namespace {

void show_progress(std::uint64_t done, std::uint64_t runs) {
  constexpr std::size_t width = 30;
  const std::size_t full = done * width / runs;
  fmt::print(stderr, "\r{:\u2588<{}}{:\u2591<{}} {:3}%  {} of {} runs", "", full, "", width - full,
             done * 100 / runs, done, runs);
}

void add_chance(Row& row, const Occurrence& occurrence, std::uint64_t runs) {
  const Estimate chance = occurrence.chance(runs);
  row.insert(row.end(), {share_text(chance.value), share_text(chance.low) + " to " + share_text(chance.high),
                         occurrence.first ? std::to_string(std::to_underlying(*occurrence.first)) : "-"});
}

void print_tables(const Simulation& simulation) {
  const Tally& tally = simulation.tally;
  std::vector<Row> rows{{"token", "max hp", "mean hp", "95% interval", "down", "95% interval", "first run"}};
  for (std::size_t index = 0; const Tally::OfToken& counts : tally.tokens) {
    const Token& token = simulation.first_end.tokens[index++];
    if (counts.hp.empty()) continue;
    const Estimate mean = counts.mean_hp();
    Row& row = rows.emplace_back(Row{token.name(), std::to_string(token.max_hp().value_or(0)),
                                     fmt::format("{:.2f}", mean.value),
                                     fmt::format("{:.2f} to {:.2f}", mean.low, mean.high)});
    add_chance(row, counts.down, tally.runs);
  }
  if (rows.size() == 1) return fmt::print("\nNo token has hit points, so there is nothing to count.\n");
  print_table(rows);

  rows = {{"team", "any down", "95% interval", "first run", "all down", "95% interval", "first run"}};
  for (const Tally::OfTeam& team : tally.teams) {
    Row& row = rows.emplace_back(Row{team.team.text()});
    add_chance(row, team.any_down, tally.runs);
    add_chance(row, team.all_down, tally.runs);
  }
  if (rows.size() > 1) print_table(rows);
}

void print_refusals(const Scenario& scenario, Seed seed, const Tally& tally) {
  if (!tally.refusals.empty()) fmt::print("\n");
  for (const auto& [step, occurrence] : tally.refusals) {
    const std::string text = fmt::format(
        "Step {} (line {}) is refused in {} of runs. In run {}: {}", step + 1,
        scenario.script[step].source.line, share_text(occurrence.chance(tally.runs).value),
        std::to_underlying(*occurrence.first), refusal_in_run(scenario, seed, *occurrence.first, step));
    fmt::print("{}\n", styled(TextStyle::warning, text));
  }
}

}  // namespace

Exit simulate(const SimulateOptions& options) {
  const Scenario scenario = read_scenario(options.file);
  if (options.picture) render::refuse_overwriting(*options.picture, scenario.files);
  Batch batch{options.seed ? seed_from(*options.seed) : scenario.seed, options.runs,
              options.threads.value_or(std::max(1U, std::thread::hardware_concurrency()))};
  const bool has_bar = isatty(STDERR_FILENO) != 0;
  if (has_bar) batch.progress = [&](std::uint64_t done) { show_progress(done, options.runs); };
  const Simulation simulation = areacast::simulate(scenario.start, orders_of(scenario), batch);
  if (has_bar) fmt::print(stderr, "\r\x1b[K");

  const auto seed = std::to_underlying(batch.seed);
  const std::string about = fmt::format("{} run{}, seed {}", batch.runs, batch.runs == 1 ? "" : "s", seed);
  if (options.json) {
    fmt::print("{}\n", json_text(simulation_result(scenario, batch.seed, simulation)));
  } else {
    fmt::print("{}  {}\n", styled(TextStyle::bold, scenario.title),
               styled(TextStyle::dim, "(" + about + ")"));
    print_tables(simulation);
    print_refusals(scenario, batch.seed, simulation.tally);
    const std::string replay = fmt::format("To watch one: areacast run {}{} --run N", options.file.string(),
                                           options.seed ? fmt::format(" --seed {}", seed) : "");
    fmt::print("\n{}\n", styled(TextStyle::dim, replay));
  }
  if (!options.picture) return Exit::success;
  render::Painter{}.write(*options.picture, histograms_of(simulation, scenario.title, about));
  if (!options.json) fmt::print("Wrote {}\n", styled(TextStyle::plain, options.picture->string()));
  return Exit::success;
}

}  // namespace areacast::cli
