#include "render/window/tools/map_editor.hpp"

namespace areacast::render {
namespace {

constexpr double drag_slack = 5;      // pixels that a click may slip
constexpr double largest_cell = 400;  // pixels

}  // namespace

MapEditor::MapEditor(Document opened, PaintBackend& backend) : ToolContext(std::move(opened), backend) {
  set_default_tool(tool<SelectTool>());
  const BattleMap& map = *document.now().map;
  go_to(document.position());
  if (map.shown_storey) floor = map.storeys[*map.shown_storey].bottom;
}

MapEditor::~MapEditor() = default;

std::string MapEditor::hint() const {
  return rolls.is_pending() ? "Type the players' rolls on the right. Enter applies them, and Esc drops them."
                            : active_tool().hint();
}

void MapEditor::move(const Pixel& pixel) {
  if (mouse.drag && !mouse.drag->moved && (pixel - mouse.drag->from).norm() > drag_slack) {
    mouse.drag->moved = true;
    mouse.at = mouse.drag->from;
  }
  const Pixel by = pixel - mouse.at;
  if (by.norm() > drag_slack) notice.clear();
  if (mouse.cast_at && (pixel - *mouse.cast_at).norm() > 3 * drag_slack) mouse.cast_at.reset();
  mouse.at = pixel;
  mouse.over_map = true;
  active_tool().move(by);
}

void MapEditor::press(bool shift) {
  notice.clear();
  if (rolls.is_pending()) {
    notice = "Press Enter to apply the rolls, or Esc to drop them.";
    return;
  }
  mouse.drag = Drag{mouse.at, camera.spot(mouse.at)};
  active_tool().press(shift);
}

void MapEditor::release() {
  if (!mouse.drag) return;
  const Drag drag = *mouse.drag;  // a copy, as the tool may end the drag
  active_tool().release(drag);
  mouse.drag.reset();
}

void MapEditor::right_click() {
  if (!active_tool().right_click()) cancel();
}

void MapEditor::confirm() {
  if (!rolls.is_pending()) {
    active_tool().confirm();
    return;
  }
  RolledUse applied = *rolls.use();
  applied.pending = false;
  if (add_step(applied.line(document.now()))) rolls.open(std::move(applied));
}

void MapEditor::cancel() {
  notice.clear();
  dismiss_last_step();
  if (rolls.drop_pending()) return;
  const bool was_dragging = std::exchange(mouse.drag, std::nullopt).has_value();
  if (active_tool().cancel() || was_dragging) return;
  if (!is_using<SelectTool>()) {
    use_default_tool();
  } else if (shown_step() == nullptr || shown_step()->played.step.use() == nullptr) {
    selected.reset();
  }
}

void MapEditor::zoom(double notches, const Pixel& pivot) {
  const double whole = Camera::fitting(document.now().map->grid.extent(), camera.frame, largest_cell).cell;
  camera.zoom_to(std::clamp(camera.cell * std::pow(1.2, notches), std::min(whole / 2, 20.0), largest_cell),
                 pivot);
}

void MapEditor::fit() {
  const Frame frame = camera.frame;
  camera = Camera::fitting(document.now().map->grid.extent(), frame.grown(-6), 90);
  camera.frame = frame;
}

void MapEditor::change_storey(int storeys) {
  const std::vector<Storey>& all = document.now().map->storeys;
  const std::ptrdiff_t index =
      std::ranges::find(all, storey().bottom, &Storey::bottom) - all.begin() + storeys;
  if (index >= 0 && index < std::ssize(all)) floor = all[index].bottom;
}

void MapEditor::go_to(std::size_t position) {
  use_default_tool();
  document.go_to(position);
  if (document.now().acting()) select(document.now().acting());
  if (document.position() == 0) return;
  const Outcome& outcome = document.last_played().played.outcome;
  if (outcome.area) floor = outcome.area->layer().centre();
}

void MapEditor::next_turn() {
  if (rolls.is_pending()) {
    notice = "Rolls are waiting: Enter applies them, and Esc drops them.";
    return;
  }
  use_default_tool();
  if (add_step(document.now().acting() ? "next: turn" : "initiative: roll")) select(document.now().acting());
}

void MapEditor::enter_rolls(const Rolls& entered) {
  if (rolls.use() == nullptr) return;
  const EditResult result = rolls.enter_rolls(entered);
  if (!rolls.is_pending()) notice = result.error_or("");
}

void MapEditor::enter_initiative(TokenId token, Amount total) {
  if (!rolls.can_enter_initiative()) return;
  notice = rolls.enter_initiative(token, total).error_or("");
  select(document.now().acting());
}

void MapEditor::undo() {
  if (rolls.drop_pending()) return;
  const std::optional<TokenId> acting = document.now().acting();
  if (rolls.can_undo()) {
    notice = rolls.undo().error_or("");
  } else {
    document.undo();
  }
  if (document.now().acting() && document.now().acting() != acting) select(document.now().acting());
}

void MapEditor::redo() {
  if (rolls.can_redo()) {
    notice = rolls.redo().error_or("");
  } else {
    document.redo();
  }
}

void MapEditor::document_reloaded(const std::string& selected_id) {
  selected.reset();
  mouse.drag.reset();
  for (const TokenId id : document.now().present()) {
    if (document.now()[id].id() == selected_id) selected = id;
  }
  active_tool().document_reloaded();
}

}  // namespace areacast::render
