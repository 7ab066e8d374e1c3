#include "sim/files/script/read_order.hpp"

#include <fmt/format.h>

#include "sim/files/definitions/read_values.hpp"
#include "sim/files/keys/keys.hpp"
#include "sim/files/keys/step_words.hpp"
#include "sim/files/script/read_use.hpp"
#include "sim/study/aim.hpp"

namespace areacast {
namespace {

/// The checks that apply only to a step whose placement is searched for.
void check_search(const Node& node, const step::Use& use, const Scale& scale) {
  // The origins to search grow with the square of an area's size.
  constexpr Length largest{100 * cell_steps};
  const Feature& feature = *use.feature;
  if (!feature.area) {
    node.fail(fmt::format("{} has no area to aim; 'targets: nearest' or 'targets: weakest' picks a target",
                          feature.title));
  }
  if (seeks_origin(use) && feature.area->reach() > largest)
    node.fail(fmt::format("the best point is found only for an area of up to {}", scale.text(largest)));
  if (!use.by && feature.range.kind == Range::Kind::self) node.fail("an area from self needs a user in 'by'");
}

constexpr std::int64_t most_runners_up = 20;

/// Whether the value is this word, and no token has the word as its id or name.
bool is_word(const std::optional<Node>& value, std::string_view word, const References& names) {
  return value && value->is_scalar() && word_form(value->text()) == word && !names.find_token(value->text());
}

/// Takes a key out of a map.
std::optional<Node> extract(Node& map, std::string_view key) {
  std::optional<Node> value = value_in(map, key);
  map = without(map, key);
  return value && !value->is_null() ? value : std::nullopt;
}

AimOptions extract_aim_options(Node& body, const References& names) {
  AimOptions aim_options;
  if (const std::optional<Node> goal = extract(body, "goal"))
    aim_options.goal = choose(*goal, keys::goal_words);
  if (const std::optional<Node> count = extract(body, "runners_up"))
    aim_options.runners_up = count->whole(0, most_runners_up);
  if (const std::optional<Node> allow = extract(body, "allow")) {
    for (const Node& item : allow->items()) {
      if (is_word(item, "friends", names)) {
        aim_options.allow_friends = true;
      } else {
        aim_options.allowed.push_back(names.token(item));
      }
    }
  }
  return aim_options;
}

/// The keys of a step that can hold `nearest` or `weakest`.
constexpr WordTable<TargetPick::As> picking_keys{"key",
                                                 {{"targets", TargetPick::As::targets},
                                                  {"target", TargetPick::As::targets},
                                                  {"at", TargetPick::As::at},
                                                  {"toward", TargetPick::As::toward},
                                                  {"towards", TargetPick::As::toward}}};

std::optional<TargetPick> extract_pick(Node& body, const References& names) {
  std::optional<TargetPick> pick;
  for (const auto& [key, as] : picking_keys.rows) {
    std::optional<Node> value = value_in(body, key);
    if (value && value->is_list() && value->items().size() == 1) value = value->items().front();
    const std::optional<TargetPick::Rule> rule = read_pick_rule(value, names);
    if (!rule) continue;
    if (pick) value->fail("a step picks by one rule only");
    pick = {*rule, as};
    body = without(body, key);
  }
  return pick;
}

/// Reads the step with its user in place of the token to be picked, so that the usual checks apply, and then
/// clears that place.
step::Use read_use_with_pick(const Node& body, const References& names, Order& order) {
  const std::optional<Node> user = value_in(body, "by");
  if (!user) body.fail("'nearest' and 'weakest' need a user in 'by'");
  TargetPick& pick = *order.pick;
  const char* key = picking_keys.word_for(pick.as);
  step::Use use = read_use(body.changed_by(keyed(key, *user)), names, order.step.rolls);
  // For an area, the picked target becomes the direction or the origin, whichever the area lacks.
  if (pick.as == TargetPick::As::targets && use.feature->area) {
    const bool points = use.toward && !value_in(body, "toward") && !value_in(body, "towards");
    const bool placed = value_in(body, "at") || use.feature->range.kind == Range::Kind::self;
    use.targets.clear();
    pick.as = points ? TargetPick::As::toward : placed ? TargetPick::As::targets : TargetPick::As::at;
  }
  if (pick.as == TargetPick::As::targets) use.targets.clear();
  if (pick.as == TargetPick::As::at) use.at.reset();
  if (pick.as == TargetPick::As::toward) use.toward.reset();
  return use;
}

}  // namespace

std::optional<TargetPick::Rule> read_pick_rule(const std::optional<Node>& value, const References& names) {
  if (is_word(value, "nearest", names)) return TargetPick::Rule::nearest;
  return is_word(value, "weakest", names) ? std::optional{TargetPick::Rule::weakest} : std::nullopt;
}

step::Use read_use_order(const Node& node, const References& names, bool aims, Order& order) {
  Node body = node.is_scalar() ? keyed("feature", node) : node;
  if (!body.is_map()) return read_use(body, names, order.step.rolls);
  for (const auto& [key, other] : {std::pair{"targets", "target"}, {"toward", "towards"}}) {
    const auto given = [&](const char* word) {
      return value_in(body, word) && !value_in(body, word)->is_null();
    };
    if (given(key) && given(other))
      value_in(body, other)->fail(fmt::format("give '{}' or '{}', not both: they mean the same", key, other));
  }
  for (const char* key : {"at", "toward", "towards", "heading"}) {
    if (!is_word(value_in(body, key), "best", names)) continue;
    aims = true;
    body = without(body, key);
  }
  if (aims) order.aim = extract_aim_options(body, names);
  for (const std::string_view key : keys::aim.names()) {
    if (const std::optional<Node> stray = value_in(body, key))
      stray->fail(fmt::format("'{}' goes with an 'aim' step, or with 'at: best'", key));
  }
  order.pick = extract_pick(body, names);
  if (aims && order.pick) node.fail("a step takes the best placement or picks a target by rule, not both");
  if (order.pick) return read_use_with_pick(body, names, order);
  step::Use use = read_use(body, names, order.step.rolls, aims);
  if (aims) check_search(body, use, names.scale());
  return use;
}

std::vector<Node> unrolled(const Node& line, std::size_t room) {
  const std::optional<Node> repeat = line.is_map() ? value_in(line, "repeat") : std::nullopt;
  const auto too_long = [&] {
    line.fail(fmt::format("a script has at most {} steps, with its repeats written out", script_limit));
  };
  if (!repeat) {
    if (room == 0) too_long();
    return {line};
  }
  const bool nested = repeat->is_map();
  const Fields outer{line, "a 'repeat' block", nested ? keys::repeat : keys::repeat_with_steps};
  const Fields fields = nested ? Fields{*repeat, "a 'repeat' block", keys::repeat_block} : outer;
  const auto times = static_cast<std::size_t>(read_count(fields.required(nested ? "times" : "repeat")));
  std::vector<Node> once;
  if (times == 0) return once;
  for (const Node& item : fields.required("steps").items()) {
    const std::vector<Node> inner = unrolled(item, room - once.size());
    once.insert(once.end(), inner.begin(), inner.end());
  }
  if (once.size() * times > room) too_long();
  std::vector<Node> all;
  for (std::size_t time = 0; time < times && !once.empty(); ++time)
    all.insert(all.end(), once.begin(), once.end());
  return all;
}

}  // namespace areacast
