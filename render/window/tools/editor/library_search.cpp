#include "render/window/tools/editor/library_search.hpp"

#include <algorithm>

#include "sim/files/scenario.hpp"

namespace areacast::render {
namespace {

/// Lower is better, and nothing is no match.
std::optional<int> match_rank(const std::string& name, const std::string& query) {
  if (name.starts_with(query)) return name.size() == query.size() ? 0 : 1;
  if (name.contains("_" + query)) return 2;
  if (name.contains(query)) return 3;
  std::size_t found = 0;
  for (const char letter : name) found += found < query.size() && letter == query[found] ? 1 : 0;
  return found == query.size() && name[0] == query[0] ? std::optional{4} : std::nullopt;
}

}  // namespace

std::vector<std::string> search_library(const Library& library, Library::Category category,
                                        std::string_view query) {
  const std::string key = key_form(query);
  std::vector<std::string> names = library.names(category);
  if (key.empty()) return names;
  std::erase_if(names, [&](const std::string& name) { return !match_rank(name, key); });
  std::ranges::stable_sort(
      names, {}, [&](const std::string& name) { return std::pair{*match_rank(name, key), name.size()}; });
  return names;
}

std::vector<FeatureRef> search_features(const Library& library, const Character* user, std::string_view query,
                                        std::size_t most) {
  std::vector<std::string> names = search_library(library, Library::Category::features, query);
  const auto owned = [&](const std::string& name) {
    return user != nullptr ? user->owned(FeatureName{name}) : nullptr;
  };
  std::ranges::stable_partition(names, [&](const std::string& name) { return owned(name) != nullptr; });
  std::vector<FeatureRef> found;
  for (std::size_t i = 0; i < names.size() && found.size() < most; ++i) {
    const OwnedFeature* own = owned(names[i]);
    const FeatureRef feature = own != nullptr ? own->feature() : library.feature(names[i]);
    if (!feature->is_passive()) found.push_back(feature);
  }
  return found;
}

}  // namespace areacast::render
