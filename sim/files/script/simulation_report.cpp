#include "sim/files/script/simulation_report.hpp"

#include <nlohmann/json.hpp>

#include "sim/files/output/log.hpp"

namespace areacast {
namespace {

void put(Json& json, const std::string& key, const Estimate& estimate) {
  const auto tidy = [](double value) { return std::round(value * 1e9) / 1e9; };
  json[key] = tidy(estimate.value);
  json[key + "_interval"] = {tidy(estimate.low), tidy(estimate.high)};
}

void put(Json& json, const std::string& key, const Occurrence& occurrence, std::uint64_t runs) {
  put(json, key + "_chance", occurrence.chance(runs));
  if (occurrence.first) json[key + "_run"] = *occurrence.first;
}

}  // namespace

std::vector<Order> orders_of(const Scenario& scenario) {
  std::vector<Order> orders;
  orders.reserve(scenario.script.size());
  for (const ScriptLine& line : scenario.script) orders.push_back(line.order);
  return orders;
}

Json simulation_result(const Scenario& scenario, Seed seed, const Simulation& simulation) {
  const Tally& tally = simulation.tally;
  Json json{{"seed", seed},
            {"title", scenario.title},
            {"runs", tally.runs},
            {"tokens", Json::object()},
            {"teams", Json::object()},
            {"refusals", Json::array()}};
  for (std::size_t index = 0; const Tally::OfToken& counts : tally.tokens) {
    const Token& token = simulation.first_end.tokens[index++];
    Json& entry = json["tokens"][token.id()];
    entry["mean_hp"] = nullptr;
    if (!counts.hp.empty()) put(entry, "mean_hp", counts.mean_hp());
    put(entry, "down", counts.down, tally.runs);
    if (token.max_hp()) entry["max_hp"] = *token.max_hp();
    entry["histogram"] = counts.hp;
  }
  for (const Tally::OfTeam& team : tally.teams) {
    Json& entry = json["teams"][team.team.text()];
    put(entry, "any_down", team.any_down, tally.runs);
    put(entry, "all_down", team.all_down, tally.runs);
  }
  for (const auto& [step, occurrence] : tally.refusals) {
    Json entry{{"step", step + 1},
               {"line", scenario.script[step].source.line},
               {"message", refusal_in_run(scenario, seed, *occurrence.first, step)}};
    put(entry, "refused", occurrence, tally.runs);
    json["refusals"].push_back(std::move(entry));
  }
  return json;
}

std::string refusal_in_run(const Scenario& scenario, Seed seed, RunNumber run, std::size_t step) {
  Encounter encounter = scenario.start;
  encounter.dice = dice_of(seed, run);
  for (const ScriptLine& line : std::span{scenario.script}.first(step)) play(encounter, line.order);
  return refusal_text(play(encounter, scenario.script[step].order).outcome.refusal.value(), encounter);
}

}  // namespace areacast
