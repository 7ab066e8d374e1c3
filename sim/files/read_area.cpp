#include "sim/files/read_area.hpp"

#include <fmt/format.h>

#include "sim/files/yaml/measures.hpp"

namespace areacast {
namespace {

/// 10,000 ft on 5-ft cells.
constexpr Length largest_area{2000 * cell_steps};

struct ShapeName {
  std::string_view name;
  ShapeKind kind;
  std::vector<std::string_view> keys;  ///< its size first, then a second length if it has one
};

const std::vector<ShapeName>& shape_names() {
  using enum ShapeKind;
  static const std::vector<ShapeName> names{{"sphere", sphere, {"radius"}},
                                            {"cone", cone, {"length"}},
                                            {"line", line, {"length", "width"}},
                                            {"cube", cube, {"size", "face", "offset"}},
                                            {"cylinder", cylinder, {"radius", "height", "from"}},
                                            {"aura", aura, {"radius"}},
                                            {"emanation", aura, {"radius"}},
                                            {"space", aura, {}}};
  return names;
}

const ShapeName* shape_in(std::string_view text) {
  const std::string key = key_form(text);
  for (const ShapeName& shape : shape_names()) {
    if (key.starts_with(shape.name) || key.ends_with(shape.name)) return &shape;
  }
  return nullptr;
}

/// The map that a phrase stands for.
Node spelled_out(const Node& phrase) {
  const ShapeName* shape = shape_in(phrase.text());
  if (shape == nullptr)
    phrase.fail(fmt::format("'{}' is not an area; write it as '20 ft sphere' or {{shape: cone, length: 15}}",
                            phrase.text()));
  std::string sizes = phrase.text();
  const bool name_first = key_form(sizes).starts_with(shape->name);
  sizes.erase(name_first ? 0 : sizes.size() - shape->name.size(), shape->name.size());
  std::vector<Node::Entry> entries{{reworded(phrase, "shape"), reworded(phrase, shape->name)}};
  std::size_t start = sizes.find_first_of("0123456789");
  for (const std::string_view key : shape->keys) {
    if (start == std::string::npos) break;
    const std::size_t by = sizes.find_first_of("xX", start);
    std::string size = sizes.substr(start, by == std::string::npos ? by : by - start);
    size.erase(std::min(size.find("radius"), size.size()));
    size.erase(size.find_last_not_of(" -") + 1);
    entries.push_back({reworded(phrase, key), reworded(phrase, size)});
    start = sizes.find_first_of("0123456789", by);
  }
  return Node::map(entries, phrase.source());
}

Length read_extent(const Node& node, const Scale& scale) {
  const Length length = read_length(node, scale);
  if (length > largest_area)
    node.fail(
        fmt::format("'{}' is beyond the limit of {} for an area", node.text(), scale.text(largest_area)));
  return length;
}

}  // namespace

bool is_area_phrase(std::string_view text) {
  return shape_in(text) != nullptr && text.find_first_of("0123456789") != std::string_view::npos;
}

Range read_range(const Node& node, const Scale& scale) {
  using enum Range::Kind;
  if (const std::size_t slash = node.text().find('/'); slash != std::string::npos) {  // `80/320 ft`
    const Node longest = reworded(node, node.text().substr(slash + 1));
    const std::optional<Quantity> normal = parse_quantity(node.text().substr(0, slash));
    const std::optional<Quantity> far = parse_quantity(longest.text());
    if (!normal || !far) node.fail(fmt::format("'{}' is not a range; write it as 80/320 ft", node.text()));
    return {length, read_length(longest, scale),
            read_length(reworded(node, fmt::format("{} {}", normal->count,
                                                   normal->unit.empty() ? far->unit : normal->unit)),
                        scale)};
  }
  if (parse_quantity(node.text())) return {length, read_length(node, scale)};
  return {choose<Range::Kind>(
      node, "range",
      {{"self", self}, {"reach", reach}, {"touch", reach}, {"unlimited", unlimited}, {"sight", unlimited}})};
}

TargetRule read_target(const Node& node) {
  const Fields fields{
      node, "a target", {"kind", "attitude", "willing", "needs", "count", "self", "point", "tags", "aura"}};
  TargetRule rule;
  std::vector<TokenKind> kinds;
  take_each(fields, "kind", kinds, read_token_kind);
  if (!kinds.empty() && std::ranges::count(kinds, kinds[0]) == std::ssize(kinds)) rule.kind = kinds[0];
  take_each(fields, "attitude", rule.attitudes, read_attitude);
  fields.take("willing", rule.willing, std::mem_fn(&Node::flag));
  fields.take("self", rule.self, std::mem_fn(&Node::flag));
  fields.take("count", rule.count, read_count);
  if (const std::optional<Node> needs = fields["needs"]) {
    for (const Node& need : needs->items()) {
      (choice_among(need, "need", {"sight", "hearing", "earshot"}) == 0 ? rule.needs_sight
                                                                        : rule.needs_hearing) = true;
    }
  }
  fields.take("point", rule.point_seen, [](const Node& point) {
    return choose<bool>(point, "kind of point", {{"seen", true}, {"any", false}});
  });
  take_each(fields, "tags", rule.tags, read_word);
  fields.take("aura", rule.aura, read_word);
  return rule;
}

void read_area(const Node& node, const Scale& scale, Feature& feature) {
  const std::vector<std::string_view> sized{"radius", "length", "width", "size",
                                            "height", "from",   "face",  "offset"};
  std::vector<std::string_view> keys{"shape", "include_origin", "name", "spreads", "lingers"};
  keys.insert(keys.end(), sized.begin(), sized.end());
  const Fields fields{node.is_scalar() ? spelled_out(node) : node, "an area", keys};

  std::vector<std::string_view> names;
  for (const ShapeName& shape : shape_names()) names.push_back(shape.name);
  const ShapeName& shape = shape_names()[choice_among(fields.required("shape"), "shape", names)];
  for (const std::string_view key : sized) {
    if (fields[key] && !holds(shape.keys, key)) {
      fields[key]->fail(fmt::format("the shape '{}' has no '{}'{}{}", shape.name, key,
                                    shape.keys.empty() ? "" : "; it takes ", fmt::join(shape.keys, ", ")));
    }
  }

  AreaSpec& area = feature.area.emplace(
      AreaSpec{.shape = shape.kind, .width = scale.length(5), .include_origin = shape.keys.empty()});
  const auto extent = [&](const Node& value) { return read_extent(value, scale); };
  if (!shape.keys.empty()) area.size = extent(fields.required(shape.keys.front()));
  if (area.shape == ShapeKind::cylinder) area.height = extent(fields.required("height"));
  fields.take("width", area.width, extent);
  fields.take("from", area.from, [](const Node& from) {
    return choose<CylinderFrom>(from, "end of a cylinder",
                                {{"ground", CylinderFrom::ground}, {"top", CylinderFrom::top}});
  });
  fields.take("face", area.face, [](const Node& face) {
    return choose<CubeFace>(face, "face",
                            {{"side", CubeFace::side}, {"bottom", CubeFace::bottom}, {"top", CubeFace::top}});
  });
  if (const std::optional<Node> offset = fields["offset"]) {
    const std::vector<Node> parts = offset->items();
    if (parts.size() != 2) offset->fail("an offset needs two lengths, as in [5, 0]");
    area.offset = {read_coord(parts[0], scale), read_coord(parts[1], scale)};
    if (!area.offset_fits(true) && !area.offset_fits(false))
      offset->fail("this offset takes the origin off the cube's face");
  }
  fields.take("include_origin", area.include_origin);
  fields.take("name", feature.aura_name, read_word);
  fields.take("spreads", feature.spreads);
  fields.take("lingers", feature.lingers);
}

}  // namespace areacast
