// Finds features and creatures by a few typed letters.
#pragma once

#include "sim/files/definitions/library.hpp"
#include "sim/rules/model/character.hpp"

namespace areacast::render {

/// The names in a category that match `query`, the best first: by their start, the start of a word, any part,
/// and then letters in order.
std::vector<std::string> search_library(const Library& library, Library::Category category,
                                        std::string_view query);

/// At most `most` features that can be used and that match `query`, with the user's own first.
std::vector<FeatureRef> search_features(const Library& library, const Character* user, std::string_view query,
                                        std::size_t most);

}  // namespace areacast::render
