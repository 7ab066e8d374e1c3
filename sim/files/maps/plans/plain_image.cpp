#include "sim/files/maps/plans/plain_image.hpp"

#include <fmt/format.h>

#include <charconv>

#include "sim/dice/name.hpp"
#include "sim/files/maps/images/images.hpp"
#include "sim/files/maps/plans/typed.hpp"
#include "sim/files/yaml/measures.hpp"

namespace areacast::maps {
namespace {

double read_pixels(const Node& node) {
  const std::optional<Quantity> quantity = parse_quantity(node.text());
  if (!quantity || !(quantity->unit.empty() || quantity->unit == "px" || quantity->unit == "pixels")) {
    node.fail(fmt::format("'{}' is not a number of pixels", node.text()));
  }
  constexpr double most_pixels = 1'000'000;
  if (std::abs(quantity->count) > most_pixels)
    node.fail(fmt::format("'{}' is beyond the limit of {} pixels", node.text(), most_pixels));
  return quantity->count;
}

Position read_offset(const Node& node) {
  const std::vector<Node> items = node.items();
  if (items.size() != 2) node.fail("an offset is the pixel at the map's north-west corner, as in [12, 30]");
  return {read_pixels(items[0]), read_pixels(items[1])};
}

/// The columns and rows in a name such as `Crypt [30x20]`, if they cut the image into squares.
std::optional<Grid> size_in_name(const std::string& name, const Position& pixels, GridKind kind) {
  constexpr double fewest_pixels = 8;  // so that a size in pixels is not taken for one in cells
  const std::string key = key_form(name);
  for (std::size_t by = key.find('x'); by != std::string::npos && !is_hex(kind); by = key.find('x', by + 1)) {
    std::int32_t columns = 0;
    std::int32_t rows = 0;
    const std::size_t start = key.substr(0, by).find_last_not_of("0123456789") + 1;
    std::from_chars(key.data() + start, key.data() + by, columns);
    std::from_chars(key.data() + by + 1, key.data() + key.size(), rows);
    if (std::min(columns, rows) < 2 || std::max(columns, rows) > grid_limit) continue;
    const Position cell = pixels.cwiseQuotient(Position{columns, rows});
    if (cell.minCoeff() >= fewest_pixels && cell.maxCoeff() < 1.01 * cell.minCoeff())
      return Grid{columns, rows, kind};
  }
  return std::nullopt;
}

}  // namespace

LoadedMap read_plain_image(const std::filesystem::path& path, const Position& pixels, const Fields& fields,
                           const MapSettings& settings) {
  const GridKind kind = settings.grid.value_or(GridKind::square);
  Position offset = Position::Zero();
  fields.take("offset", offset, read_offset);
  const Position inside = pixels - offset;
  if (inside.minCoeff() <= 0) {
    fields.required("offset").fail(
        fmt::format("this is off the image, which is {} by {} pixels", pixels.x(), pixels.y()));
  }

  LoadedMap loaded;
  std::optional<Grid> grid;
  fields.take("size", grid, [&](const Node& node) { return read_size(node, kind); });
  Position cell;  // in pixels
  if (const auto node = fields["pixels_per_cell"]) {
    cell.setConstant(read_pixels(*node));
    if (cell.x() <= 0) node->fail("a cell needs more than 0 pixels");
    if (!grid) grid = grid_over(inside / cell.x(), kind);
  } else {
    if (!grid) grid = size_in_name(path.stem().string(), inside, kind);
    if (!grid) {
      throw MapFault{
          fmt::format("this image ({} by {} pixels) does not say how large a cell is; add "
                      "'pixels_per_cell: 70' or 'size: [30, 20]' to the map, or put the columns and rows "
                      "in the file's name, as in crypt-30x20{}",
                      pixels.x(), pixels.y(), path.extension().string())};
    }
    cell = inside.cwiseQuotient(grid->extent().high.cast<double>() / cell_steps);
    if (cell.maxCoeff() > 1.05 * cell.minCoeff()) {
      loaded.notes.push_back(
          {MapNote::Kind::other,
           fmt::format("{}: 'size' makes cells of {:.1f} by {:.1f} pixels, so the image is stretched",
                       path.filename().string(), cell.x(), cell.y())});
    }
  }
  loaded.map.grid = *grid;
  loaded.map.scale = settings.scale.value_or(Scale{});
  loaded.image_extent = {steps_of(Position{-offset.cwiseQuotient(cell)}),
                         steps_of(Position{inside.cwiseQuotient(cell)})};
  add_art_file(loaded, path, *loaded.image_extent);
  return loaded;
}

}  // namespace areacast::maps
