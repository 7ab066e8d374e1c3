// What many runs came to, as `simulate --json` prints it.
#pragma once

#include "sim/files/results.hpp"
#include "sim/files/scenario.hpp"
#include "sim/play/simulate.hpp"

namespace areacast {

std::vector<Order> orders_of(const Scenario& scenario);

Json simulation_result(const Scenario& scenario, Seed seed, const Simulation& simulation);

/// Why a step is refused in a run where it is.
std::string refusal_in_run(const Scenario& scenario, Seed seed, RunNumber run, std::size_t step);

}  // namespace areacast
