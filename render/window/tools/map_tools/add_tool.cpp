#include "render/window/tools/map_tools/add_tool.hpp"

#include <fmt/format.h>

#include "render/window/tools/document/step_yaml.hpp"

namespace areacast::render {

std::optional<std::string> AddTool::trial_line() const {
  if (!context_.mouse.over_map) return std::nullopt;
  const Encounter& now = context_.document.now();
  // A creature's size is known once a trial has added it.
  const Encounter& tried = context_.shown();
  const Size size = tried.tokens.size() > now.tokens.size() ? tried.tokens.back().body->size : Size::medium;
  const Plan foot = snapped_foot(now.map->grid, context_.pointer().spot, size, context_.snap);
  const Coord height = context_.storey().bottom;
  return fmt::format("add: {{{}, {}, team: {}, at: {}{}}}", naming_keys(display_name(creature), now),
                     creature.empty() ? "hp: 20" : "like: " + yaml_scalar(creature), yaml_scalar(team),
                     foot_yaml(foot, size, now),
                     height == 0 ? "" : ", elevation: " + feet_yaml(height, now.map->scale));
}

}  // namespace areacast::render
