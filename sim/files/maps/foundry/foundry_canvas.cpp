#include "sim/files/maps/foundry/foundry_canvas.hpp"

#include <fmt/format.h>

#include <array>
#include <numbers>

#include "sim/dice/name.hpp"
#include "sim/files/yaml/measures.hpp"

namespace areacast::maps {
namespace {

/// From one line of hexes to the next, as a share of their width from side to side.
constexpr double hex_stride = std::numbers::sqrt3 / 2;

GridKind kind_of(const Json& type) {
  constexpr std::array kinds{GridKind::none,          GridKind::square,          GridKind::hex_odd_rows,
                             GridKind::hex_even_rows, GridKind::hex_odd_columns, GridKind::hex_even_columns};
  const double number = type.number_or(1);
  if (number < 0 || number >= kinds.size()) type.fail("should be a grid type from 0 to 5");
  return kinds[static_cast<std::size_t>(number)];
}

double cell_distance(const Json& scene) {
  const double distance = scene["grid"]["distance"].or_else(scene["gridDistance"]).number_or(5);
  return distance > 0 ? distance : 5;
}

/// Whole strides of padding. Foundry multiplies by the reciprocal, and dividing can give one stride fewer.
double strides_in(double pixels, double stride) { return std::ceil(pixels * (1 / stride)); }

bool is_odd(double count) { return std::fmod(count, 2) != 0; }

/// Sets the kind and origin of a hex canvas, and returns its padding in pixels.
Position pad_hexes(Canvas& canvas, const Position& wanted, bool legacy) {
  const bool columns = has_hex_columns(canvas.kind);
  const int along = columns ? 1 : 0;
  const int across = 1 - along;
  Position padding;
  if (legacy) {  // the size was from corner to corner, and the padding took no notice of hexes
    for (const int axis : {0, 1})
      padding[axis] = strides_in(wanted[axis], canvas.cell_pixels) * canvas.cell_pixels;
    canvas.cell_pixels *= hex_stride;
  }
  const double size = canvas.cell_pixels;
  const double stride = 0.75 * (2 * size / std::numbers::sqrt3);
  if (!legacy) {
    const double lines = strides_in(wanted[across], stride);
    padding[across] = lines * stride;
    padding[along] = (strides_in(wanted[along], size) + (is_odd(lines) ? 0.5 : 0)) * size;
  }

  // The hexes start at pixel (0, 0), with the first of an odd grid cut in half. Skipping an odd number of
  // lines, or of half hexes, turns an odd grid into an even one.
  const double lines = std::round(padding[across] / stride);
  const double halves = std::round(padding[along] / (size / 2));
  canvas.origin[across] = lines * stride;
  canvas.origin[along] = (halves - 1) * size / 2;
  const bool was_even = canvas.kind == GridKind::hex_even_rows || canvas.kind == GridKind::hex_even_columns;
  if (was_even != is_odd(lines + halves)) {
    canvas.kind = columns ? GridKind::hex_even_columns : GridKind::hex_even_rows;
  } else {
    canvas.kind = columns ? GridKind::hex_odd_columns : GridKind::hex_odd_rows;
  }
  return padding;
}

}  // namespace

Canvas::Canvas(const Json& scene)
    : kind(kind_of(scene["grid"]["type"].or_else(scene["gridType"]))),
      cell_units(cell_distance(scene)),
      image_size(scene["width"].positive(), scene["height"].positive()) {
  const Json grid = scene["grid"];
  cell_pixels = (grid.is_object() ? grid["size"] : grid).positive();
  const double share = scene["padding"].number_or(0.25);
  if (share < 0) scene["padding"].fail("should not be negative");
  const Position wanted = share * image_size;
  if (is_hex(kind)) {
    image_corner =
        pad_hexes(*this, wanted, !grid.is_object() || scene["flags"]["core"]["legacyHex"].flag_or(false));
  } else {
    origin = Position{strides_in(wanted.x(), cell_pixels), strides_in(wanted.y(), cell_pixels)} * cell_pixels;
    image_corner = origin;
  }
  image_corner -= Position{scene["background"]["offsetX"].or_else(scene["shiftX"]).number_or(0),
                           scene["background"]["offsetY"].or_else(scene["shiftY"]).number_or(0)};
}

Coord Canvas::height(const Json& units, Coord if_missing) const {
  const double steps = units.number_or(NAN) / cell_units * cell_steps;
  if (std::isnan(steps)) return if_missing;
  if (std::abs(steps) > coord_limit / 2.0) return steps > 0 ? unlimited_height : -unlimited_height;
  return nearest_step(steps) - ground;
}

Grid Canvas::grid(GridKind as) const {
  // A shifted image gains a column or row only when it covers half of one.
  const Position reach = (image_corner + image_size - origin) / cell_pixels;
  return grid_over(
      (image_size / cell_pixels).cwiseMax(is_hex(kind) ? reach : Position{reach.array().round()}), as);
}

Scale scene_scale(const Json& scene, std::vector<MapNote>& notes) {
  const std::string& written = scene["grid"]["units"].or_else(scene["gridUnits"]).text();
  std::string unit = key_form(written);
  if (unit.ends_with('.')) unit.pop_back();
  const Scale scale{cell_distance(scene) * feet_in(unit, {}).value_or(0), unit_of(unit)};
  if (is_usable(scale)) return scale;
  notes.push_back(
      {MapNote::Kind::other,
       fmt::format("the scene's cells are '{} {}', which is read as 5 ft; set 'cell:' to change that",
                   cell_distance(scene), written)});
  return {};
}

}  // namespace areacast::maps
