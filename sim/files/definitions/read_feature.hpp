// A feature's definition, and a condition's.
#pragma once

#include "sim/files/definitions/library.hpp"

namespace areacast {

/// `node` has had its `like` filled in. A feature that is written inside a step may have no name.
FeatureRef read_feature(const Node& node, std::string_view written_name, const Library& library);

Traits read_condition_traits(const Node& node, const Library& library);

/// An option. One that is another spelling of a damage type gets that type's usual spelling.
Word read_option(const Node& node);
/// Checks that `node` has one option from each of the feature's lists, and puts them in the lists' order.
std::vector<Word> read_choices(const Node& node, const Feature& feature);

}  // namespace areacast
