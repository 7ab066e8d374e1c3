// Pieces of YAML for the script lines that the editor writes, spelled as a GM would type them.
#pragma once

#include "sim/files/output/log.hpp"

namespace areacast::render {

/// In feet, and exact on the lattice.
std::string feet_yaml(Coord steps, const Scale& scale);
/// A cell's name, a corner such as `F7.se`, or `[x, y]`.
std::string spot_yaml(const Plan& spot, const Encounter& encounter);
/// Where a token stands: its north-west cell, or `[x, y]`, the middle of its footprint.
std::string foot_yaml(const Plan& foot, Size size, const Encounter& encounter);
std::string point_yaml(const Point& point, const Scale& scale);
std::string token_yaml(TokenId token, const Encounter& encounter);
/// `[a, b]`
std::string tokens_yaml(const std::vector<TokenId>& tokens, const Encounter& encounter);
/// Where a use is put and pointed: `, at: F7, heading: 90`.
std::string placement_keys(const step::Use& use, const Encounter& encounter);
/// `, rolls: {...}`, or nothing if none is entered.
std::string rolls_yaml(const Rolls& rolls, const Encounter& encounter);

/// `feature: fog_cloud, by: druid`
std::string casting_keys(const Casting& casting, const Encounter& encounter);

/// `Adult red dragon` for `adult_red_dragon`.
std::string display_name(std::string_view name);
/// The keys that name a new token after `stem`, with a number if there is or was another:
/// `id: goblin2, name: "Goblin 2"`.
std::string naming_keys(std::string_view stem, const Encounter& encounter);

}  // namespace areacast::render
