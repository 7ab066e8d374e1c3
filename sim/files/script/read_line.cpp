#include "sim/files/script/read_line.hpp"

#include <fmt/format.h>

#include "sim/files/definitions/read_character.hpp"
#include "sim/files/definitions/read_rules.hpp"
#include "sim/files/definitions/read_values.hpp"
#include "sim/files/keys/feature_words.hpp"
#include "sim/files/keys/keys.hpp"
#include "sim/files/keys/step_words.hpp"
#include "sim/files/maps/core/map_keys.hpp"
#include "sim/files/maps/read_map.hpp"
#include "sim/files/script/expect.hpp"
#include "sim/files/script/read_order.hpp"
#include "sim/files/script/read_tokens.hpp"
#include "sim/files/script/read_use.hpp"
#include "sim/files/yaml/measures.hpp"

namespace areacast {
namespace {

/// A `set` step with any of these keys must leave a legal build. A step that only lowers a stat need not: the
/// features that needed the stat stop applying.
constexpr std::array build_keys{"features", "has", "level"};

/// Reads the value under a step's key.
struct StepReader {
  const Node& node;
  const References& names;
  Order& order;
  Rolls& rolls = order.step.rolls;

  /// The step's keys, of which this reads `rolls`. A bare value is that of the table's first key.
  Fields fields(const KeyTable& table) const {
    Fields read{node.is_scalar() ? keyed(table.rows.begin()->name, node) : node, "this step", table};
    if (const std::optional<Node> entered = read["rolls"]) rolls = read_rolls(*entered, names, nullptr);
    return read;
  }
  std::optional<TokenId> token_if(const Fields& read, std::string_view key) const {
    return read[key] ? std::optional{names.token(*read[key])} : std::nullopt;
  }
  step::Place place_in(const Fields& read, std::string_view key) const {
    step::Place place{.elevation = names.elevation(read)};
    if (read[key] || !place.elevation) place = names.stand(read.required(key), read);
    place.token = names.token(read.required("token"));
    return place;
  }
  /// The lasting effects that `feature` and `by` name, and `token` too if the step `takes_token`.
  step::Lasting lasting_in(const Fields& read, bool takes_token) const {
    step::Lasting which{nullptr, token_if(read, "by"), takes_token ? token_if(read, "token") : std::nullopt};
    if (read["feature"]) which.feature = names.feature(*read["feature"], which.by);
    if (!which.feature && !which.by && !which.token)
      node.fail("this step needs a 'feature', or its user in 'by'");
    return which;
  }

  Step::Kind use() const { return read_use_order(node, names, false, order); }
  Step::Kind preview() const { return step::Preview{read_use_order(node, names, false, order)}; }
  Step::Kind aim() const { return step::Preview{read_use_order(node, names, true, order)}; }
  Step::Kind sight() const {
    const Fields read = fields(keys::sight_step);
    return step::Sight{names.token(read.required("from")), names.token(read.required("to"))};
  }
  Step::Kind show() const { return step::Show{names.token(fields(keys::token_step).required("token"))}; }
  Step::Kind place() const { return place_in(fields(keys::place_step), "at"); }
  Step::Kind move() const {
    const Fields read = fields(keys::move_step);
    const std::optional<TargetPick::Rule> rule = read_pick_rule(read["to"], names);
    if (rule && names.elevation(read)) node.fail("a move toward a foe finds its own height");
    if (rule) order.pick = {*rule};
    step::Move move{rule ? step::Place{names.token(read.required("token"))} : place_in(read, "to")};
    read.take("force", move.force);
    return move;
  }
  Step::Kind open() const { return step::SetOpen{names.obstruction(node), true}; }
  Step::Kind close() const { return step::SetOpen{names.obstruction(node), false}; }
  Step::Kind wait() const { return step::Wait{read_time(fields(keys::wait_step).required("time"))}; }
  Step::Kind rest() const {
    const Fields read = fields(keys::rest_step);
    return step::TakeRest{choose(read.required("length"), keys::rest_words),
                          read["tokens"] ? names.tokens(*read["tokens"]) : std::vector<TokenId>{}};
  }
  Step::Kind set() const {
    const Fields read{node, "a 'set' step", keys::set_step};
    const TokenId id = names.token(read.required("token"));
    step::Set set = read_character(read, names.library, *names.encounter[id].character);
    set.token = id;
    const Node changes = without(node, "token");
    for (const auto& entry : changes.entries()) set.keys.push_back(word_form(entry.key.text()));
    if (std::ranges::any_of(build_keys, [&](const char* key) { return read[key].has_value(); })) {
      Token changed = names.encounter[id];
      changed.character = set.character;
      changed.profile = std::make_shared<const Profile>(profile_of(changed, *names.encounter.rules));
      check_build(node, changed, *names.encounter.rules);
    }
    return set;
  }
  Step::Kind add() const { return read_tokens(node, names); }
  Step::Kind remove() const { return step::Remove{names.token(fields(keys::token_step).required("token"))}; }
  Step::Kind damage() const {
    const Fields read = fields(keys::damage_step);
    return step::DamageOrHeal{names.token(read.required("token")), read_damage(read.required("amount"))};
  }
  Step::Kind heal() const {
    const Fields read = fields(keys::heal_step);
    return step::DamageOrHeal{
        names.token(read.required("token")), {}, read_magnitude(read.required("amount"))};
  }
  Step::Kind end() const { return step::End{lasting_in(fields(keys::end_step), true)}; }
  Step::Kind prefer() const {
    const Fields read = fields(keys::prefer_step);
    read.required("token");
    read.required("feature");
    return step::Prefer{lasting_in(read, true)};
  }
  Step::Kind shift() const {
    const Fields read = fields(keys::shift_step);
    step::Shift shift{lasting_in(read, false)};
    read.take("at", shift.at, [&](const Node& value) { return names.where(value); });
    read.take("toward", shift.toward, [&](const Node& value) { return names.where(value); });
    read.take("heading", shift.heading, [&](const Node& value) { return names.heading(value); });
    read.take("force", shift.force);
    if (!shift.toward && !shift.heading) read.required("at");
    return shift;
  }
  Step::Kind trigger() const {
    const Fields read = fields(keys::trigger_step);
    return step::Trigger{read_word(read.required("cue")), token_if(read, "token")};
  }
  /// `roll`, `end`, or the dice that some tokens threw.
  Step::Kind initiative() const {
    if (node.is_map()) rolls = read_rolls(keyed("initiative", node), names, nullptr);
    return step::Initiative{node.is_scalar() && choose(node, keys::fight_over_words)};
  }
  Step::Kind next() const {
    if (node.is_null() || (node.is_scalar() && word_form(node.text()) == "turn")) return step::Next{};
    return step::Next{token_if(fields(keys::token_step), "token")};
  }
  Step::Kind draw() const {
    const Fields read = fields(keys::draw_step);
    if (read["wall"] && read["solid"]) node.fail("one step draws one wall or one solid");
    const bool solid = read["solid"].has_value();
    auto [obstruction, label] = read_obstruction(read.required(solid ? "solid" : "wall"), solid,
                                                 names.encounter.map->grid, names.scale());
    const bool opens =
        obstruction.kind == ObstructionKind::door || obstruction.kind == ObstructionKind::window;
    for (int number = 1; opens && label.id.empty(); ++number) {
      const std::string id = fmt::format("{}{}", keys::wall_kind_words.word_for(obstruction.kind), number);
      if (names.encounter.obstructions_named(id).empty()) label.id = id;
    }
    return step::Draw{std::move(obstruction), std::move(label)};
  }
  Step::Kind erase() const { return step::Erase{names.obstruction(node)}; }
  Step::Kind rules() const {
    auto changed = std::make_shared<Rules>(*names.encounter.rules);
    read_rules(node, names.scale(), *changed);
    return step::ChangeRules{std::move(changed)};
  }
};

/// The reader of each row of `keys::steps`.
constexpr WordTable<Step::Kind (StepReader::*)() const> step_readers{
    "step", {{"use", &StepReader::use},         {"preview", &StepReader::preview},
             {"sight", &StepReader::sight},     {"show", &StepReader::show},
             {"place", &StepReader::place},     {"move", &StepReader::move},
             {"open", &StepReader::open},       {"close", &StepReader::close},
             {"wait", &StepReader::wait},       {"rest", &StepReader::rest},
             {"set", &StepReader::set},         {"add", &StepReader::add},
             {"remove", &StepReader::remove},   {"damage", &StepReader::damage},
             {"heal", &StepReader::heal},       {"end", &StepReader::end},
             {"prefer", &StepReader::prefer},   {"shift", &StepReader::shift},
             {"trigger", &StepReader::trigger}, {"initiative", &StepReader::initiative},
             {"next", &StepReader::next},       {"draw", &StepReader::draw},
             {"erase", &StepReader::erase},     {"rules", &StepReader::rules},
             {"aim", &StepReader::aim}}};

}  // namespace

ScriptLine read_line(const Node& line, const Library& library, const Encounter& encounter) {
  // `next` and `initiative` may stand alone.
  const Node whole = line.is_scalar() ? keyed(line.text(), Node::map({}, line.source())) : line;
  const Fields fields{whole, "a step", keys::script_line};
  const References names{library, encounter};
  ScriptLine read{.expect = fields["expect"], .source = line.source()};
  fields.take("say", read.say, std::mem_fn(&Node::text));

  Step& step = read.order.step;
  for (const auto& [key, value] : whole.entries()) {
    const std::string word = word_form(key.text());
    if (!keys::steps.has(word)) continue;
    const auto* reader = step_readers.find(word);
    if (reader == nullptr) throw std::logic_error{fmt::format("the step '{}' has no reader", word)};
    if (!read.kind.empty())
      key.fail(fmt::format("this is a second step after '{}'; start it on a new line with '-'", read.kind));
    read.kind = reader->word;
    step.kind = (StepReader{value, names, read.order}.*reader->value)();
  }
  if (read.kind.empty())
    line.fail("this line has no step, such as 'use' or 'move'; 'expect' and 'say' go beside one");
  if (const std::optional<Node> rolls = fields["rolls"]) step.rolls = read_rolls(*rolls, names, step.use());
  if (read.expect) check_expect(*read.expect, names);
  return read;
}

}  // namespace areacast
