#include "sim/files/script/read_tokens.hpp"

#include <fmt/format.h>

#include <deque>
#include <map>
#include <set>

#include "geometry/board/space.hpp"
#include "geometry/lines.hpp"
#include "sim/files/definitions/read_character.hpp"
#include "sim/files/definitions/read_values.hpp"
#include "sim/files/keys/keys.hpp"
#include "sim/files/yaml/measures.hpp"
#include "sim/rules/model/build.hpp"
#include "sim/rules/queries/positions.hpp"
#include "sim/rules/queries/targeting.hpp"

namespace areacast {
namespace {

Token token_from(const Fields& fields, const Library& library, const Rules& rules, const Character& before) {
  const step::Set set = read_character(fields, library, before);
  Character character = *set.character;
  if (!character.max_hp) character.max_hp = set.hp;
  const bool is_hurt = set.hp && set.character->max_hp;
  if (is_hurt && *set.hp > *character.max_hp) {
    fields.required("hp").fail(
        fmt::format("{} hit points is more than the maximum of {}", *set.hp, *character.max_hp));
  }
  Token token{.character = std::make_shared<const Character>(std::move(character)),
              .temp_hp = set.temp_hp.value_or(0),
              .conditions = set.conditions.value_or(std::vector<Condition>{})};
  token.profile = std::make_shared<const Profile>(profile_of(token, rules));
  if (is_hurt) token.wounds = std::max<Amount>(0, *token.max_hp() - *set.hp);
  return token;
}

Character blank(const Scale& scale) { return {.reach = scale.length(5)}; }

/// `[B2, C2]` and `[[10, 5], [20, 5]]` are several places, and `[10, 5]` is one.
std::vector<Node> places_in(const Node& at) {
  const std::vector<Node> items = at.items();
  const bool several =
      !items.empty() && at.is_list() && (items[0].is_list() || !parse_quantity(items[0].text()));
  return several ? items : std::vector{at};
}

Point foot_for(const Grid& grid, const step::Place& place, Size size, Coord usual_elevation) {
  const auto* cell = std::get_if<Cell>(&*place.at);
  return raised(cell != nullptr ? foot_in(grid, *cell, size) : std::get<Plan>(*place.at),
                place.elevation.value_or(usual_elevation));
}

/// Adds the nearest empty places to the first of `feet` that can be walked to, until there are `count`.
void spread_out(const Encounter& encounter, Size size, std::vector<Point>& feet, std::size_t count) {
  const Grid& grid = encounter.map->grid;
  const Coord base = feet.front().z();
  const Coord width = std::max(width_of(size).steps, cell_steps);
  const Coord reach = width * 2 / 5;
  const auto box_at = [&](const Point& foot) { return Rect::around(plan(foot), reach); };
  std::map<Coord, std::set<Coord>> taken;  // by x, then y
  for (const Point& foot : feet) taken[foot.x()].insert(foot.y());
  const auto is_taken = [&](const Point& foot) {
    const Rect near = box_at(foot).grown(reach);
    return std::any_of(
        taken.lower_bound(near.low.x()), taken.upper_bound(near.high.x()), [&](const auto& column) {
          return column.second.lower_bound(near.low.y()) != column.second.upper_bound(near.high.y());
        });
  };
  const auto is_empty = [&](const Point& foot) {
    const Box box{raised(box_at(foot).low, base + 1), raised(box_at(foot).high, base + width - 1)};
    return grid.extent().contains(plan(box.high)) && !is_taken(foot) &&
           std::ranges::none_of(encounter.present_in(plan(box)),
                                [&](TokenId id) { return encounter[id].body->box.meets(box); });
  };
  const auto middle = [&](Cell cell) { return raised(grid.centre(cell), base + half_cell); };
  std::deque<Cell> frontier{first_cell(grid, plan(feet.front()), size)};
  std::set<std::pair<int, int>> seen{{frontier[0].column, frontier[0].row}};
  for (; !frontier.empty() && feet.size() < count; frontier.pop_front()) {
    const Cell cell = frontier.front();
    if (const Point foot = raised(foot_in(grid, cell, size), base); is_empty(foot)) {
      feet.push_back(foot);
      taken[foot.x()].insert(foot.y());
    }
    for (const Cell next : grid.neighbours(cell)) {
      if (grid.contains(next) && is_free(encounter.board, middle(next)) &&
          is_clear(encounter.board, middle(cell), middle(next), Sense::movement) &&
          seen.emplace(next.column, next.row).second) {
        frontier.push_back(next);
      }
    }
  }
}

std::vector<Point> read_feet(const Fields& fields, const References& names, Size size,
                             const MapToken* from_map) {
  const Coord usual = from_map != nullptr ? from_map->elevation : usual_floor(*names.encounter.map);
  if (from_map != nullptr && !fields["at"]) {
    return {raised(from_map->foot, names.elevation(fields).value_or(usual))};
  }
  const std::vector<Node> places = places_in(fields.required("at"));
  check_token_count(fields.required("at"), places.size());
  std::vector<Point> feet;
  feet.reserve(places.size());
  for (const Node& at : places) {
    feet.push_back(foot_for(names.encounter.map->grid, names.stand(at, fields), size, usual));
  }
  if (const std::optional<Node> node = fields["count"]) {
    const auto count = static_cast<std::size_t>(node->whole(static_cast<Amount>(feet.size()), token_limit));
    check_token_count(*node, names.encounter.tokens.size() + count);
    spread_out(names.encounter, size, feet, count);
    if (feet.size() < count) node->fail(fmt::format("there is room here for only {} of them", feet.size()));
  }
  return feet;
}

/// The ids of `count` new tokens: those listed, or else the `id`, `name` or `like` with a number for each
/// token.
std::vector<std::string> read_ids(const Node& node, const Encounter& encounter, std::size_t count) {
  const std::optional<Node> id = value_in(node, "id");
  const std::optional<Node> stem = id                       ? id
                                   : value_in(node, "name") ? value_in(node, "name")
                                                            : value_in(node, "like");
  if (!stem) node.fail("a token needs an 'id'");
  if (!id || !id->is_list()) read_name(*stem);
  std::set<std::string_view> listed;
  const auto is_taken = [&](std::string_view text) { return encounter.with_id(text).has_value(); };
  std::vector<std::string> ids;
  if (id && (id->is_list() || count == 1)) {
    for (const Node& item : id->items()) {
      if (!listed.insert(read_name(item)).second || is_taken(item.text()))
        item.fail(fmt::format("there is already a token with the id '{}'", item.text()));
      if (item.text().empty()) item.fail("a token's id cannot be empty");
      ids.push_back(item.text());
    }
    if (ids.size() != count) id->fail(fmt::format("there are {} ids for {} tokens", ids.size(), count));
    return ids;
  }
  if (count == 1 && !is_taken(stem->text()) && !is_taken(stem->text() + "1")) return {stem->text()};
  int number = is_taken(stem->text()) ? 2 : 1;
  for (const int stride : {1024, 32}) {  // skips long runs of numbers that are taken
    while (is_taken(stem->text() + std::to_string(number + stride))) number += stride;
  }
  for (; ids.size() < count; ++number) {
    if (std::string text = stem->text() + std::to_string(number); !is_taken(text))
      ids.push_back(std::move(text));
  }
  return ids;
}

}  // namespace

void check_token_count(const Node& node, std::size_t count) {
  if (count > token_limit) node.fail(fmt::format("this passes the limit of {} tokens", token_limit));
}

void check_build(const Node& node, const Token& token, const Rules& rules) {
  if (const std::optional<std::string> fault = build_fault(token, rules)) {
    node.fail(fmt::format("'{}' is not a legal build: {}", token.id(), *fault));
  }
}

Token read_creature(const Node& definition, const std::string& id, const Library& library,
                    const Rules& rules) {
  Character before = blank(library.scale());
  before.id = id;
  before.name = spoken(id);
  return token_from({definition, "a creature", keys::creature}, library, rules, before);
}

step::Add read_tokens(const Node& node, const References& names, std::span<const MapToken> on_map) {
  const Encounter& encounter = names.encounter;
  const Fields own{node, "a token", keys::token};
  const Fields fields{names.library.resolved(Library::Category::creatures, node), "a token", keys::token};
  Character before = blank(names.scale());
  if (const std::optional<Node> original = own["copy"]) {
    before = *encounter[names.token(*original)].character;
    before.name.clear();
  }
  const MapToken* from_map = nullptr;
  for (const MapToken& token : on_map) {
    if (own["id"] && own["id"]->is_scalar() && own["id"]->text() == token.name) from_map = &token;
  }
  if (from_map != nullptr) {
    before.size = from_map->size;
    before.team = Team{from_map->team};
    before.hidden = from_map->hidden;
  }
  const Token model = token_from(fields, names.library, *encounter.rules, before);
  const std::vector<Point> feet = read_feet(fields, names, model.character->size, from_map);
  check_token_count(node, encounter.tokens.size() + feet.size());
  const std::vector<std::string> ids = read_ids(node, encounter, feet.size());

  step::Add add;
  for (std::size_t i = 0; i < feet.size(); ++i) {
    Character character = *model.character;
    character.id = ids[i];
    if (character.name.empty()) {
      character.name = spoken(ids[i]);
    } else if (feet.size() > 1) {
      character.name += fmt::format(" {}", i + 1);
    }
    Token& token = add.tokens.emplace_back(model);
    token.character = std::make_shared<const Character>(std::move(character));
    token.foot = feet[i];
    if (const auto body = body_at(encounter, token.character->size, token.foot); !body) {
      fields["at"].value_or(node).fail(fmt::format(
          "'{}' has no room here: it would be inside {}, which has no top", ids[i], body.error().detail));
    }
  }
  check_build(node, add.tokens.front(), *encounter.rules);
  return add;
}

}  // namespace areacast
