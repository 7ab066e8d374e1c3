#include "sim/files/definitions/read_form.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "sim/files/definitions/read_pattern.hpp"
#include "sim/files/keys/area_words.hpp"
#include "sim/files/keys/keys.hpp"
#include "sim/files/yaml/measures.hpp"

namespace areacast {
namespace {

constexpr std::size_t most_parts = 200;
constexpr std::size_t most_corners = 200;
constexpr double widest_flat_cone = 170;

using ShapeRow = WordTable<keys::NamedShape>::Row;

/// The shape whose name starts `text`, as in `line 100 x 5`, or else the longest whose name ends it. Or null.
const ShapeRow* shape_in(std::string_view text) {
  const std::string key = key_form(text);
  const ShapeRow* found = nullptr;
  for (const ShapeRow& row : keys::shape_words.rows) {
    const std::string_view name = row.word;
    if (!row.value.size_key()) continue;
    if (key.starts_with(name) && key.find_first_of("0123456789") <= name.size() + 1) return &row;
    if (key.ends_with(name)) found = &row;
  }
  return found;
}

/// The shape that `fields` names. A key that only other shapes take is an error.
const ShapeRow& shape_of(const Fields& fields) {
  const Node name = fields.required("shape");
  const ShapeRow& row = choose_row(name, keys::shape_words);
  std::vector<std::string_view> own = row.value.lengths;
  own.insert(own.end(), row.value.others);
  for (const std::string_view key : keys::shape.names()) {
    const bool is_common =
        key == "shape" || ((key == "offset" || key == "turn") && row.value.kind != ShapeKind::aura);
    if (!fields[key] || is_common || std::ranges::contains(own, key)) continue;
    fields[key]->fail(fmt::format("the shape '{}' has no '{}'{}{}", row.word, key,
                                  own.empty() ? "" : "; it takes ", fmt::join(own, ", ")));
  }
  return row;
}

Length read_extent(const Node& node, const Scale& scale) {
  const Length length = read_length(node, scale);
  if (length > largest_area)
    node.fail(
        fmt::format("'{}' is beyond the limit of {} for an area", node.text(), scale.text(largest_area)));
  return length;
}

double read_degrees(const Node& node, double least, double most) {
  const std::optional<Quantity> angle = parse_quantity(node.text());
  const bool in_degrees =
      angle && (angle->unit.empty() || angle->unit.starts_with("deg") || angle->unit == "°");
  if (in_degrees && angle->count >= least && angle->count <= most) return angle->count;
  node.fail(fmt::format("'{}' is not an angle of {} to {} degrees", node.text(), least, most));
}

/// `[forward, right, up]`, of which the last may be left out, or those words and their opposites as keys.
Point read_offset(const Node& node, const Scale& scale) {
  if (node.is_map()) {
    const Fields fields{node, "an offset", keys::offset};
    const auto steps = [&](std::string_view key) {
      return fields[key] ? read_coord(*fields[key], scale) : 0;
    };
    const Point ahead{steps("forward"), steps("right"), steps("up")};
    return ahead - Point{steps("back"), steps("left"), steps("down")};
  }
  Point offset = Point::Zero();
  const std::vector<Node> parts = node.items();
  if (parts.size() != 2 && parts.size() != 3)
    node.fail("write an offset as [forward, right], [forward, right, up] or, say, {back: 10 ft}");
  for (int axis = 0; axis < std::ssize(parts); ++axis) offset[axis] = read_coord(parts[axis], scale);
  return offset;
}

std::vector<Plan> read_points(const Node& node, std::size_t least, const Scale& scale) {
  std::vector<Plan> points = read_each(node, [&](const Node& point) {
    const std::vector<Node> parts = point.items();
    if (parts.size() != 2)
      point.fail("a point of a shape is [forward, right] from its origin, as in [10, -5]");
    return Plan{read_coord(parts[0], scale), read_coord(parts[1], scale)};
  });
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (points.size() < least || points.size() > most_corners)
    node.fail(fmt::format("this shape needs {} to {} different points", least, most_corners));
  return points;
}

void read_cone(const Fields& fields, Form& cone) {
  fields.take("angle", cone.angle, [](const Node& angle) { return read_degrees(angle, 1, 360); });
  cone.round_end = cone.angle > widest_flat_cone;
  fields.take("end", cone.round_end, [&](const Node& end) {
    const bool round = choose(end, keys::round_end_words);
    if (!round && cone.round_end)
      end.fail(fmt::format("a cone of over {} degrees cannot have a flat end", widest_flat_cone));
    return round;
  });
}

class FormReader {
 public:
  explicit FormReader(const Scale& scale) : scale_(scale) {}

  Form part(const Node& node) {
    if (++parts_ > most_parts) node.fail(fmt::format("a shape has at most {} parts", most_parts));
    return form({area_as_map(node), "a shape", keys::shape});
  }

  Form form(const Fields& fields) {
    const auto& [name, shape] = shape_of(fields);
    for (const std::string_view key : {"face", "from"}) {
      if (fields[key])
        fields[key]->fail(fmt::format("here the {} stands on the floor; move it with 'offset'", name));
    }
    Form read{.kind = shape.form, .width = scale_.length(5), .height = scale_.length(5)};
    const auto extent = [&](const Node& value) { return read_extent(value, scale_); };
    if (read.kind == FormKind::wall && fields["points"] && fields["length"])
      fields["length"]->fail("give a wall its 'length' or its 'points', not both");
    if (read.kind == FormKind::polygon || fields["points"]) {
      read.points = read_points(fields.required("points"), read.kind == FormKind::polygon ? 3 : 2, scale_);
    } else if (shape.size_key()) {
      read.size = extent(fields.required(*shape.size_key()));
    }
    if (read.kind == FormKind::cylinder) fields.required("height");
    fields.take("width", read.width, extent);
    fields.take("height", read.height, extent);
    fields.take_word("side", read.side, keys::wall_side_words);
    if (read.kind == FormKind::cone) read_cone(fields, read);
    if (read.kind == FormKind::pattern) read.points = read_pattern(cells_of(fields));
    if (read.is_group()) {
      read.parts = read_each(fields.required("of"), [&](const Node& node) { return part(node); });
      if (read.parts.empty()) fields.required("of").fail("this list needs at least one shape");
    }
    fields.take("offset", read.offset, [&](const Node& offset) { return read_offset(offset, scale_); });
    fields.take("turn", read.turn, [](const Node& turn) { return read_degrees(turn, -360, 360); });
    if (read.reach() > largest_area)
      fields.node().fail(
          fmt::format("this shape reaches beyond the limit of {} for an area", scale_.text(largest_area)));
    return read;
  }

 private:
  static Node cells_of(const Fields& fields) {
    if (fields.has("cells") && !fields["cells"])
      fields.node().fail(
          "this pattern has no cells; YAML takes # for a comment unless the rows follow 'cells: |'");
    return fields.required("cells");
  }

  const Scale& scale_;
  std::size_t parts_ = 0;
};

void read_cube(const Fields& fields, const Scale& scale, AreaSpec& cube) {
  fields.take_word("face", cube.face, keys::cube_face_words);
  const std::optional<Node> offset = fields["offset"];
  if (!offset) return;
  const std::vector<Node> parts = offset->items();
  if (parts.size() != 2) offset->fail("a cube's offset needs two lengths, as in [5, 0]");
  cube.offset = {read_coord(parts[0], scale), read_coord(parts[1], scale)};
  if (!cube.offset_fits(true) && !cube.offset_fits(false))
    offset->fail("this offset takes the origin off the cube's face");
}

}  // namespace

std::string_view name_of(FormKind kind) {
  return std::ranges::find(keys::shape_words.rows, kind, [](const ShapeRow& row) { return row.value.form; })
      ->word;
}

FormKind form_of(ShapeKind kind) {
  return std::ranges::find(keys::shape_words.rows, kind, [](const ShapeRow& row) { return row.value.kind; })
      ->value.form;
}

bool is_area_phrase(std::string_view text) {
  return shape_in(text) != nullptr && text.find_first_of("0123456789") != std::string_view::npos;
}

Node area_as_map(const Node& area) {
  if (!area.is_scalar()) return area;
  if (key_form(area.text()) == "space") return keyed("shape", area);
  const ShapeRow* shape = shape_in(area.text());
  if (shape == nullptr)
    area.fail(fmt::format("'{}' is not an area; write it as '20 ft sphere' or {{shape: cone, length: 15}}",
                          area.text()));
  const std::string_view name = shape->word;
  std::string sizes = area.text();
  const bool name_first = key_form(sizes).starts_with(name);
  sizes.erase(name_first ? 0 : sizes.size() - name.size(), name.size());
  std::vector<Node::Entry> entries{{with_text(area, "shape"), with_text(area, name)}};
  std::size_t start = number_start(sizes);
  for (const std::string_view key : shape->value.lengths) {
    if (start == std::string::npos) break;
    const std::size_t by = sizes.find_first_of("xX", start);
    std::string size = sizes.substr(start, by == std::string::npos ? by : by - start);
    size.erase(std::min(size.find("radius"), size.size()));
    size.erase(size.find_last_not_of(" -") + 1);
    entries.push_back({with_text(area, key), with_text(area, size)});
    sizes.erase(0, by == std::string::npos ? by : by + 1);
    start = number_start(sizes);
  }
  if (start != std::string::npos)
    area.fail(fmt::format("'{}' has a length too many; it takes {}", area.text(),
                          fmt::join(std::span{shape->value.lengths}, " x ")));
  return Node::map(entries, area.source());
}

AreaSpec read_shape(const Fields& fields, const Scale& scale) {
  const keys::NamedShape& shape = shape_of(fields).value;
  const bool is_moved =
      fields["turn"] || (fields["offset"] && (shape.kind != ShapeKind::cube || fields["offset"]->is_map()));
  if (shape.kind == ShapeKind::designed || is_moved || fields["angle"] || fields["end"]) {
    auto form = std::make_shared<const Form>(FormReader{scale}.form(fields));
    return {.shape = ShapeKind::designed, .size = form->size, .form = form};
  }
  AreaSpec area{.shape = shape.kind, .width = scale.length(5), .include_origin = !shape.size_key()};
  const auto extent = [&](const Node& value) { return read_extent(value, scale); };
  if (shape.size_key()) area.size = extent(fields.required(*shape.size_key()));
  if (area.shape == ShapeKind::cylinder) area.height = extent(fields.required("height"));
  fields.take("width", area.width, extent);
  fields.take_word("from", area.from, keys::cylinder_from_words);
  if (area.shape == ShapeKind::cube) read_cube(fields, scale, area);
  return area;
}

Form read_form(const Node& node, const Scale& scale) { return FormReader{scale}.part(node); }

}  // namespace areacast
