#include "sim/files/script/references.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "sim/files/definitions/read_area.hpp"
#include "sim/files/definitions/read_feature.hpp"
#include "sim/files/keys/step_words.hpp"
#include "sim/files/maps/read_map.hpp"
#include "sim/files/yaml/measures.hpp"

namespace areacast {
namespace {

/// The tokens on the map whose id or name, as `text_of` gives it, is `text` in any spelling.
template <class TextOf>
std::vector<TokenId> tokens_called(const Encounter& encounter, std::string_view text, TextOf text_of) {
  std::vector<TokenId> found;
  const DiceKey key = name_key(text);
  for (const TokenId id : encounter.index.tokens_named(text)) {
    if (name_key(std::invoke(text_of, encounter[id])) == key) found.push_back(id);
  }
  return found;
}

std::vector<TokenId> tokens_called(const Encounter& encounter, std::string_view text) {
  if (const auto exact = encounter.with_id(text)) return {*exact};
  std::vector<TokenId> by_id = tokens_called(encounter, text, &Token::id);
  return by_id.empty() ? tokens_called(encounter, text, &Token::name) : by_id;
}

}  // namespace

std::optional<TokenId> References::find_token(std::string_view text) const {
  const std::vector<TokenId> found = tokens_called(encounter, text);
  return found.size() == 1 ? std::optional{found.front()} : std::nullopt;
}

TokenId References::token(const Node& node) const {
  const std::vector<TokenId> found = tokens_called(encounter, node.text());
  if (found.size() == 1) return found.front();
  if (found.size() > 1) {
    node.fail(fmt::format("'{}' could be '{}' or '{}'", node.text(), encounter[found[0]].id(),
                          encounter[found[1]].id()));
  }
  std::vector<std::string> ids;
  for (const Token& token : encounter.tokens) {
    if (token.present) ids.push_back(token.id());
    if (!token.present && token.id() == node.text())
      node.fail(fmt::format("'{}' has been removed by this step", node.text()));
  }
  node.fail(fmt::format("unknown token '{}'{}", node.text(), suggestion(node.text(), ids)));
}

std::vector<TokenId> References::tokens(const Node& node) const {
  std::vector<TokenId> ids;
  for (const Node& item : node.items()) {
    const TokenId id = token(item);
    if (std::ranges::contains(ids, id)) item.fail(fmt::format("'{}' is listed twice", item.text()));
    ids.push_back(id);
  }
  return ids;
}

Where References::where(const Node& node) const {
  const Grid& grid = encounter.map->grid;
  if (node.is_list()) {
    const std::vector<Node> parts = node.items();
    if (parts.size() != 3) return read_spot(node, grid, scale());
    if (read_coord(parts[2], scale()) < 0)
      parts[2].fail(fmt::format("'{}' is below the ground, which is at 0", parts[2].text()));
    return Point{read_coord(parts[0], scale()), read_coord(parts[1], scale()), read_coord(parts[2], scale())};
  }
  if (const std::optional<TokenId> exact = encounter.with_id(node.text())) return *exact;
  const std::string name = node.text().substr(0, node.text().find('.'));
  const std::optional<Cell> cell = parse_cell(name);
  if (cell && grid.contains(*cell)) return read_spot(node, grid, scale());
  if (const std::optional<TokenId> loose = find_token(node.text())) return *loose;
  constexpr std::size_t longest_column = 3;
  const bool looks_like_place = name.find_first_of("0123456789") <= longest_column;
  if (looks_like_place) return read_spot(node, grid, scale());
  return token(node);
}

std::optional<Coord> References::elevation(const Fields& fields) const {
  if (!fields["elevation"] && !fields["floor"]) return std::nullopt;
  const std::vector<Storey>& storeys = encounter.map->storeys;
  const auto floor = fields["floor"] ? read_level(*fields["floor"], storeys) : std::nullopt;
  return (floor ? storeys[*floor].bottom : 0) +
         (fields["elevation"] ? read_length(*fields["elevation"], scale()).steps : 0);
}

step::Place References::stand(const Node& at, const Fields& beside) const {
  const Grid& grid = encounter.map->grid;
  step::Place place;
  if (at.is_list() && at.items().size() == 3) {
    const auto point = std::get<Point>(where(at));
    place = {.at = plan(point), .elevation = point.z()};
  } else {
    place.at = read_spot(at, grid, scale());
  }
  if (!grid.extent().contains(std::get<Plan>(*place.at))) {
    at.fail(fmt::format("this is off the map, which is {} by {}", scale().text({grid.extent().high.x()}),
                        scale().text({grid.extent().high.y()})));
  }
  if (const std::optional<Cell> cell = at.is_scalar() ? parse_cell(at.text()) : std::nullopt)
    place.at = *cell;
  if (const std::optional<Coord> height = elevation(beside)) place.elevation = height;
  return place;
}

double References::heading(const Node& node) const {
  const std::optional<Quantity> angle = parse_quantity(node.text());
  if (angle && std::ranges::contains(std::array{"", "deg", "degrees", "\u00B0"}, angle->unit)) {
    constexpr double most_degrees = 3600;
    if (std::abs(angle->count) > most_degrees)
      node.fail(fmt::format("'{}' is beyond the limit of {} degrees either way", node.text(), most_degrees));
    return angle->count;
  }
  const auto* point = keys::compass_words.find(key_form(node.text()));
  if (point == nullptr)
    node.fail(
        fmt::format("'{}' is not a heading; write degrees clockwise from east, or a word such as south-east",
                    node.text()));
  return point->value;
}

FeatureRef References::feature(const Node& node, std::optional<TokenId> user) const {
  constexpr auto category = Library::Category::features;
  if (!node.is_scalar()) {
    const std::optional<Node> like = value_in(node, "like");
    const Node definition = library.resolved(category, node);
    return read_feature(definition, like ? library.entry(category, like->text()).written : "", library);
  }
  std::vector<std::string> endings;
  const std::string ending = fmt::format("_{}", key_form(node.text()));
  for (const OwnedFeature& owned :
       user ? encounter[*user].character->features : std::vector<OwnedFeature>{}) {
    const std::string& name = owned.base->name.text();
    if (!name.ends_with(ending)) continue;
    // An ogre's `greatclub` is `ogre_greatclub`, though a feature has that very name.
    if (library.has(Library::Category::creatures, name.substr(0, name.size() - ending.size())))
      return owned.base;
    endings.push_back(name);
  }
  if (library.has(category, node.text())) return library.feature(node);
  if (is_area_phrase(node.text())) return feature(keyed("area", node), user);
  if (endings.size() > 1) node.fail(fmt::format("'{}' could be {}", node.text(), fmt::join(endings, " or ")));
  return library.feature(endings.empty() ? node : with_text(node, endings.front()));
}

std::string References::obstruction(const Node& node) const {
  // A conjured wall has its feature's name, and is there only once the script has run that far.
  const bool conjured = library.has(Library::Category::features, node.text()) && library.feature(node)->wall;
  if (conjured || !encounter.obstructions_named(node.text()).empty()) return node.text();
  std::vector<std::string> names;
  for (const ObstructionId each : encounter.board.ids()) {
    const std::string& id = encounter.label(each).id;
    if (id.empty()) continue;
    if (key_form(id) == key_form(node.text()))
      node.fail(fmt::format("'{}' has been erased by this step", node.text()));
    if (!encounter.board[each].points.empty()) names.push_back(id);
  }
  node.fail(
      fmt::format("no door, window or wall has the id '{}'{}", node.text(), suggestion(node.text(), names)));
}

}  // namespace areacast
