// The parts of a picture that no area or token changes: floor, grid, walls and the names of cells.
#pragma once

#include "render/scene/map/stage.hpp"

namespace areacast::render {

/// The art of the storey, or a plain floor, and the grid. Returns whether there is art.
bool draw_floor(Drawing& drawing, const Stage& stage);
/// Whether the storey lacks a floor somewhere, as at a stairwell. Such places are shaded.
bool has_drops(const Stage& stage);

void draw_grid(Drawing& drawing, const Stage& stage, Colour colour);

/// Column letters above the camera's frame and row numbers left of it, in a band `margin` wide.
void draw_cell_names(Drawing& drawing, const Stage& stage, double margin);

/// How an obstruction is drawn. Legends list them in this order. Looks from `door` on are drawn over plain
/// walls, and are labelled with their ids.
enum class WallLook {
  wall,
  low_wall,
  overhead,
  partial_cover,
  terrain,
  door,
  secret_door,
  window,
  curtain,
  conjured
};

WallLook look_of(const Stage& stage, ObstructionId id);
const char* wall_look_name(WallLook look);

/// Lines in one look, as thick as suits cells of `cell` pixels.
void draw_wall_lines(Drawing& drawing, std::vector<Polyline> lines, WallLook look, double cell, bool on_art);

/// Returns the looks that it used.
std::vector<WallLook> draw_walls(Drawing& drawing, const Stage& stage, bool on_art);

/// The ids of doors and windows, and the heights of what is low or overhead, where there is room.
void draw_wall_labels(Drawing& drawing, Stage& stage);

}  // namespace areacast::render
