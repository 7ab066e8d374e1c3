// areacast-bench: how many times faster the kernel is than Embree.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <hwy/targets.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <nlohmann/json.hpp>

#include "tests/bench/features.hpp"
#include "tests/bench/rays.hpp"

namespace areacast::bench {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array ratio_names{"area", "area_layer", "sight", "line", "build"};

/// Each ratio's geometric mean, over the results whose `field` is `value`, or over all if that is empty.
Json means(const std::vector<Result>& results, std::string Result::* field = &Result::map,
           const std::string& value = "") {
  Json all = Json::object();
  for (const char* ratio : ratio_names) {
    double sum = 0;
    int count = 0;
    for (const Result& result : results) {
      if (result.ratio != ratio || (!value.empty() && result.*field != value)) continue;
      sum += std::log(result.embree / result.kernel);
      ++count;
    }
    if (count > 0) all[ratio] = std::round(100 * std::exp(sum / count)) / 100;
  }
  return all;
}

Json summary(const std::vector<Result>& results) {
  Json all{{"ratios", means(results)}};
  for (const Result& result : results) {
    all["maps"][result.map] = means(results, &Result::map, result.map);
    if (result.ratio == "area") all["shapes"][result.query] = means(results, &Result::query, result.query);
  }
  return all;
}

void print_table(const std::vector<Result>& results, bool each) {
  if (each) {
    fmt::print("{:<30} {:<11} {:<21} {:>10} {:>10} {:>6}  {}\n", "map", "ratio", "query", "kernel ns",
               "Embree ns", "times", "Embree's fastest call");
    for (const auto& [ratio, map, query, call, kernel, embree] : results) {
      fmt::print("{:<30} {:<11} {:<21} {:>10.0f} {:>10.0f} {:>6.1f}  {}\n", map, ratio, query, kernel, embree,
                 embree / kernel, call);
    }
    fmt::print("\n");
  }
  const auto row = [](const std::string& name, const Json& ratios) {
    fmt::print("{:<30}", name);
    for (const char* ratio : ratio_names)
      fmt::print("{:>11}", ratios.contains(ratio) ? fmt::format("{:.1f}", ratios[ratio].get<double>()) : "");
    fmt::print("\n");
  };
  fmt::print("{:<30}{:>11}\n", "Times faster than Embree", fmt::join(ratio_names, ""));
  Json all = summary(results);
  for (const char* group : {"maps", "shapes"}) {
    for (const auto& item : all[group].items()) row(item.key(), item.value());
  }
  row("geometric mean", all["ratios"]);
  const std::int64_t targets = hwy::SupportedAndGeneratedTargets().front();
  fmt::print("\nThe kernel runs on {}, and Embree {} has packets of up to {}.\n", hwy::TargetName(targets),
             RTC_VERSION_STRING, widest_packet());
}

int run(int argc, char** argv) {
  bool quick = false;
  bool json = false;
  bool each = false;
  bool features = false;
  std::uint64_t seed = 1;
  std::string folder;
  std::string only;
  CLI::App app{"Times areacast's geometry against Embree, on one thread."};
  app.add_flag("--quick", quick, "Fewer queries and rounds");
  app.add_flag("--json", json, "Print the ratios as JSON");
  app.add_flag("--each", each, "Also print the times behind each ratio");
  app.add_flag("--features", features, "Time the other rules, grids and sizes instead, with no rival");
  app.add_option("--seed", seed, "Chooses the generated maps and the queries");
  app.add_option("--maps", folder, "Also run on the map files in this folder")->check(CLI::ExistingDirectory);
  app.add_option("--only", only, "Measure one ratio, or the features whose names hold this text");
  CLI11_PARSE(app, argc, argv);

  const Effort effort{quick ? 300 : 1000, quick ? 5 : 9, seed};
  if (features) {
    print_features(effort, only);
    return 0;
  }
  if (!only.empty() && !std::ranges::contains(ratio_names, only))
    throw std::runtime_error{fmt::format("--only takes one of {}", fmt::join(ratio_names, ", "))};
  Random random{seed};
  std::vector<Map> maps{dungeon(500, random), dungeon(5000, random), dungeon(50'000, random), cave(random),
                        keep(random)};
  if (!folder.empty()) std::ranges::move(maps_in(folder), std::back_inserter(maps));
  std::vector<Result> results;
  for (const Map& map : maps) std::ranges::move(contests(map, effort, only), std::back_inserter(results));
  if (json) {
    fmt::print("{}\n", summary(results).dump(2));
  } else {
    print_table(results, each);
  }
  return 0;
}

}  // namespace
}  // namespace areacast::bench

int main(int argc, char** argv) {
  try {
    return areacast::bench::run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
