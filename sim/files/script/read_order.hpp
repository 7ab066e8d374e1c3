// The parts of a script that are decided only as it is played: the best place, targets by rule, and repeats.
#pragma once

#include "sim/files/script/references.hpp"
#include "sim/play/order.hpp"

namespace areacast {

/// `nearest` or `weakest`, unless a token has that word as its id or name.
std::optional<TargetPick::Rule> read_pick_rule(const std::optional<Node>& value, const References& names);

/// The body of a `use`, a `preview` or, if `aims`, an `aim`. Sets the order's rolls, aim and pick.
step::Use read_use_order(const Node& node, const References& names, bool aims, Order& order);

/// The most steps that a script has, with its repeats written out.
inline constexpr std::size_t script_limit = 100'000;

/// The lines of a script, with the `steps` of each `repeat` as many times as it says.
std::vector<Node> unrolled(const Node& line, std::size_t room = script_limit);

}  // namespace areacast
