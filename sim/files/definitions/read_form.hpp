// The shapes that an area can have, and their keys.
#pragma once

#include "sim/files/definitions/read_values.hpp"
#include "sim/rules/model/scale.hpp"

namespace areacast {

/// 10,000 ft on 5-ft cells.
inline constexpr Length largest_area{2000 * cell_steps};

/// The word for a form in files.
std::string_view name_of(FormKind kind);
/// The form of a sphere, a cone, a line, a cube or a cylinder.
FormKind form_of(ShapeKind kind);

/// Whether some text names a shape and a size, rather than a feature.
bool is_area_phrase(std::string_view text);
/// Turns words such as `20 ft sphere` or `line 100 x 5` into a map of keys. A map is returned as it is.
Node area_as_map(const Node& area);

/// Reads `shape` and the keys that go with it.
AreaSpec read_shape(const Fields& fields, const Scale& scale);
/// A shape that is placed along with an area: a part of a joined shape, or a zone.
Form read_form(const Node& node, const Scale& scale);

}  // namespace areacast
