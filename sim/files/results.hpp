// Outcomes as data: what `--json` prints and `expect` is matched against. Lengths are in feet.
#pragma once

#include <cmath>
#include <nlohmann/json_fwd.hpp>

#include "sim/play/order.hpp"

namespace areacast {

using Json = nlohmann::ordered_json;

/// `after` is the encounter as the step left it.
Json result_of(const Played& played, const Encounter& after);

/// What `show` gives.
Json token_result(const Encounter& encounter, TokenId id);

/// Every key that a step's result can have.
const std::vector<std::string_view>& result_keys();

/// Every key that an entry of `results` can have.
const std::vector<std::string_view>& target_result_keys();

std::string_view code_of(Reason reason);

/// Rounded to nine places, as sums of chances differ in their last bits with the order of adding.
inline double tidy(double value) { return std::round(value * 1e9) / 1e9; }

/// Compact JSON text. Bytes that are not UTF-8 are replaced.
std::string json_text(const Json& value);

}  // namespace areacast
