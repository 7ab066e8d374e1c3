// The words for shapes, ranges and targets.
#pragma once

#include "sim/files/yaml/word_table.hpp"
#include "sim/rules/model/feature.hpp"

namespace areacast::keys {

/// What the name of a shape stands for, and which keys go with that name.
struct NamedShape {
  ShapeKind kind;
  FormKind form;
  std::initializer_list<std::string_view> lengths;  ///< in the order of a phrase such as `line 100 x 5`
  std::initializer_list<std::string_view> others;

  /// The key of the shape's main length, if it has one.
  std::optional<std::string_view> size_key() const {
    return std::empty(lengths) ? std::nullopt : std::optional{*lengths.begin()};
  }
};

inline constexpr WordTable<NamedShape> shape_words{
    "shape",
    {
        {"sphere", {ShapeKind::sphere, FormKind::sphere, {"radius"}}},
        {"cone", {ShapeKind::cone, FormKind::cone, {"length"}, {"angle", "end"}}},
        {"line", {ShapeKind::line, FormKind::line, {"length", "width"}}},
        {"cube", {ShapeKind::cube, FormKind::cube, {"size"}, {"face"}}},
        {"cylinder", {ShapeKind::cylinder, FormKind::cylinder, {"radius", "height"}, {"from"}}},
        {"aura", {ShapeKind::aura, FormKind::sphere, {"radius"}}},
        {"emanation", {ShapeKind::aura, FormKind::sphere, {"radius"}}},
        {"space", {ShapeKind::aura, FormKind::sphere}},
        {"hemisphere", {ShapeKind::designed, FormKind::hemisphere, {"radius"}}},
        {"ring", {ShapeKind::designed, FormKind::ring, {"radius", "width", "height"}}},
        {"square", {ShapeKind::designed, FormKind::square, {"size", "height"}}},
        {"box", {ShapeKind::designed, FormKind::box, {"length", "width", "height"}}},
        {"wall", {ShapeKind::designed, FormKind::wall, {"length", "width", "height"}, {"side", "points"}}},
        {"polygon", {ShapeKind::designed, FormKind::polygon, {}, {"points", "height"}}},
        {"pattern", {ShapeKind::designed, FormKind::pattern, {}, {"cells", "height"}}},
        {"union", {ShapeKind::designed, FormKind::union_of, {}, {"of"}}},
        {"intersection", {ShapeKind::designed, FormKind::intersection, {}, {"of"}}},
        {"difference", {ShapeKind::designed, FormKind::difference, {}, {"of"}}},
    }};

inline constexpr WordTable<CylinderFrom> cylinder_from_words{
    "end of a cylinder", {{"ground", CylinderFrom::ground}, {"top", CylinderFrom::top}}};

inline constexpr WordTable<CubeFace> cube_face_words{
    "face", {{"side", CubeFace::side}, {"bottom", CubeFace::bottom}, {"top", CubeFace::top}}};

inline constexpr WordTable<WallSide> wall_side_words{
    "side", {{"centre", WallSide::centre}, {"left", WallSide::left}, {"right", WallSide::right}}};

inline constexpr WordTable<bool> round_end_words{"end of a cone", {{"flat", false}, {"round", true}}};

inline constexpr WordTable<Range::Kind> range_words{"range",
                                                    {{"self", Range::Kind::self},
                                                     {"reach", Range::Kind::reach},
                                                     {"touch", Range::Kind::reach},
                                                     {"unlimited", Range::Kind::unlimited},
                                                     {"sight", Range::Kind::unlimited}}};

inline constexpr WordTable<bool TargetRule::*> target_need_words{"need",
                                                                 {{"sight", &TargetRule::needs_sight},
                                                                  {"hearing", &TargetRule::needs_hearing},
                                                                  {"earshot", &TargetRule::needs_hearing}}};

inline constexpr WordTable<bool> point_seen_words{"kind of point", {{"seen", true}, {"any", false}}};

}  // namespace areacast::keys
