// `areacast check`: every fault in a file at once, and what a GM would want to know of it.
#include <fmt/format.h>

#include "cli/commands/inputs.hpp"
#include "cli/output/terminal.hpp"
#include "geometry/board/space.hpp"
#include "geometry/lines.hpp"
#include "sim/files/output/log.hpp"

namespace areacast::cli {
namespace {

/// What is odd about where a token stands.
std::optional<std::string> remark_on(const Encounter& encounter, const Token& token) {
  const Board& board = encounter.board;
  const Body& body = *token.body;
  const Point asked = token.foot + Point{0, 0, body.anchor.z() - body.elevation()};
  if (const auto wall = occupant(board, asked)) {
    const std::string what = obstruction_text(*wall, encounter);
    if (body.elevation() > token.foot.z())
      return fmt::format("is inside {}, so it stands on top, {} up", what,
                         encounter.map->scale.text({body.elevation()}));
    const Plan moved = plan(body.anchor) - plan(asked);
    return fmt::format("stands in {}, and counts as being on its {}{} side", what,
                       moved.y() == 0  ? ""
                       : moved.y() > 0 ? "south"
                                       : "north",
                       moved.x() == 0  ? ""
                       : moved.x() > 0 ? "east"
                                       : "west");
  }
  for (const Cube& cube : body.cubes) {
    if (cube.keeps(0)) continue;
    const std::optional<Blockage> cut = first_blockage(board, body.anchor, cube.centre);
    const std::optional<ObstructionId> wall = cut ? cut->by : occupant(board, cube.centre);
    if (wall)
      return fmt::format("is cut through by {}; nothing reaches it from the far side",
                         obstruction_text(*wall, encounter));
  }
  return std::nullopt;
}

void describe(const std::filesystem::path& file, const Scenario& scenario, bool is_sound) {
  const Encounter& encounter = scenario.start;
  const BattleMap& map = *encounter.map;
  std::size_t segments = 0;
  std::size_t openings = 0;
  for (const Obstruction& obstruction : map.obstructions) {
    obstruction.each_segment([&](const Plan&, const Plan&) { ++segments; });
    openings +=
        obstruction.kind == ObstructionKind::door || obstruction.kind == ObstructionKind::window ? 1 : 0;
  }
  if (is_sound) {
    fmt::print(
        "{} {}: {} x {} cells of {}; wall segments: {}; doors and windows: {}; tokens: {}; steps: {}\n",
        styled(TextStyle::safe, "ok"), styled(TextStyle::plain, file.string()), map.grid.columns(),
        map.grid.rows(), map.scale.text({cell_steps}), segments, openings, encounter.tokens.size(),
        scenario.script.size());
  }
  for (const MapNote& note : scenario.notes) fmt::print("  note: {}\n", styled(TextStyle::plain, note.text));
  for (const Token& token : encounter.tokens) {
    if (const auto remark = remark_on(encounter, token))
      fmt::print("  note: {}\n", styled(TextStyle::plain, token.id() + " " + *remark));
  }
}

}  // namespace

Exit check(const std::vector<std::filesystem::path>& files) {
  Exit status = Exit::success;
  for (const std::filesystem::path& file : expand_folders(files)) {
    std::vector<InputError> errors;
    std::optional<Scenario> scenario;
    try {
      scenario = read_scenario(file, &errors);
    } catch (const InputError& error) {
      errors.push_back(error);
    }
    std::ranges::stable_sort(errors, {}, [](const InputError& error) {
      return std::tie(error.source().file, error.source().line);
    });
    for (const InputError& error : errors) print_error(error.what());
    if (scenario) describe(file, *scenario, errors.empty());
    if (!errors.empty()) status = Exit::bad_input;
  }
  return status;
}

}  // namespace areacast::cli
