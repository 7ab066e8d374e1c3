// One line of a script: which step it is, and what goes with it.
#include <fmt/format.h>

#include "sim/files/definitions/read_character.hpp"
#include "sim/files/definitions/read_rules.hpp"
#include "sim/files/definitions/read_values.hpp"
#include "sim/files/scenario.hpp"
#include "sim/files/script/expect.hpp"
#include "sim/files/script/read_order.hpp"
#include "sim/files/script/read_tokens.hpp"
#include "sim/files/script/read_use.hpp"
#include "sim/files/yaml/measures.hpp"

namespace areacast {
namespace {

/// A `set` of any of these is held to the rules for a build. One that only lowers a stat is not: the features
/// that needed it lapse.
constexpr std::array build_keys{"features", "has", "level"};

/// Reads the value under a step's key.
struct StepReader {
  const Node& node;
  const References& names;
  Order& order;
  Rolls& rolls = order.step.rolls;

  /// The step's keys, and `rolls`. A bare value is that of the first key.
  Fields fields(std::vector<std::string_view> keys) const {
    keys.emplace_back("rolls");
    Fields read{node.is_scalar() ? keyed(keys.front(), node) : node, "this step", keys};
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
  step::Lasting lasting_in(const Fields& read) const {
    step::Lasting which{nullptr, token_if(read, "by"), token_if(read, "token")};
    if (read["feature"]) which.feature = names.feature(*read["feature"], which.by);
    if (!which.feature && !which.by && !which.token)
      node.fail("this step needs a 'feature', or its user in 'by'");
    return which;
  }

  Step::Kind use() const { return read_open_use(node, names, false, order); }
  Step::Kind preview() const { return step::Preview{read_open_use(node, names, false, order)}; }
  Step::Kind aim() const { return step::Preview{read_open_use(node, names, true, order)}; }
  Step::Kind sight() const {
    const Fields read = fields({"from", "to"});
    return step::Sight{names.token(read.required("from")), names.token(read.required("to"))};
  }
  Step::Kind show() const { return step::Show{names.token(fields({"token"}).required("token"))}; }
  Step::Kind place() const { return place_in(fields({"token", "at", "elevation", "floor"}), "at"); }
  Step::Kind move() const {
    const Fields read = fields({"token", "to", "elevation", "floor", "force"});
    const std::optional<TargetPick::Rule> rule = read_pick_rule(read["to"], names);
    if (rule && names.elevation(read)) node.fail("a move toward a foe finds its own height");
    if (rule) order.pick = {*rule};
    step::Move move{rule ? step::Place{names.token(read.required("token"))} : place_in(read, "to")};
    read.take("force", move.force);
    return move;
  }
  Step::Kind open() const { return step::SetOpen{names.obstruction(node), true}; }
  Step::Kind close() const { return step::SetOpen{names.obstruction(node), false}; }
  Step::Kind wait() const { return step::Wait{read_time(fields({"time"}).required("time"))}; }
  Step::Kind rest() const {
    const Fields read = fields({"length", "tokens"});
    return step::TakeRest{read_rest(read.required("length")),
                          read["tokens"] ? names.tokens(*read["tokens"]) : std::vector<TokenId>{}};
  }
  Step::Kind set() const {
    const Fields read{node, "a 'set' step", with_character_keys({"token"})};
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
  Step::Kind remove() const { return step::Remove{names.token(fields({"token"}).required("token"))}; }
  Step::Kind damage() const {
    const Fields read = fields({"token", "amount"});
    return step::DamageOrHeal{names.token(read.required("token")), read_damage(read.required("amount"))};
  }
  Step::Kind heal() const {
    const Fields read = fields({"token", "amount"});
    return step::DamageOrHeal{
        names.token(read.required("token")), {}, read_magnitude(read.required("amount"))};
  }
  Step::Kind end() const { return step::End{lasting_in(fields({"feature", "by", "token"}))}; }
  Step::Kind prefer() const {
    const Fields read = fields({"token", "feature", "by"});
    read.required("token");
    read.required("feature");
    return step::Prefer{lasting_in(read)};
  }
  Step::Kind shift() const {
    const Fields read = fields({"feature", "by", "at", "toward", "heading", "force"});
    step::Shift shift{lasting_in(read)};
    read.take("at", shift.at, [&](const Node& value) { return names.where(value); });
    read.take("toward", shift.toward, [&](const Node& value) { return names.where(value); });
    read.take("heading", shift.heading, [&](const Node& value) { return names.heading(value); });
    read.take("force", shift.force);
    if (!shift.toward && !shift.heading) read.required("at");
    return shift;
  }
  Step::Kind trigger() const {
    const Fields read = fields({"cue", "token"});
    return step::Trigger{read_word(read.required("cue")), token_if(read, "token")};
  }
  /// `roll`, `end`, or the dice that some tokens threw.
  Step::Kind initiative() const {
    if (node.is_map()) rolls = read_rolls(keyed("initiative", node), names, nullptr);
    return step::Initiative{node.is_scalar() &&
                            choose<bool>(node, "initiative step", {{"roll", false}, {"end", true}})};
  }
  Step::Kind next() const {
    if (node.is_null() || (node.is_scalar() && word_form(node.text()) == "turn")) return step::Next{};
    return step::Next{token_if(fields({"token"}), "token")};
  }
  Step::Kind draw() const {
    const Fields read = fields({"wall", "solid"});
    if (read["wall"] && read["solid"]) node.fail("one step draws one wall or one solid");
    const bool solid = read["solid"].has_value();
    auto [obstruction, label] = read_obstruction(read.required(solid ? "solid" : "wall"), solid,
                                                 names.encounter.map->grid, names.scale());
    const bool opens =
        obstruction.kind == ObstructionKind::door || obstruction.kind == ObstructionKind::window;
    for (int number = 1; opens && label.id.empty(); ++number) {
      const std::string id =
          fmt::format("{}{}", obstruction.kind == ObstructionKind::door ? "door" : "window", number);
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

using Read = Step::Kind (StepReader::*)() const;
constexpr std::pair<std::string_view, Read> readers[] = {
    {"use", &StepReader::use},         {"preview", &StepReader::preview},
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
    {"aim", &StepReader::aim}};

}  // namespace

ScriptLine read_line(const Node& line, const Library& library, const Encounter& encounter) {
  static const std::vector<std::string_view> keys = [] {
    std::vector<std::string_view> all;
    for (const auto& reader : readers) all.push_back(reader.first);
    all.insert(all.end(), {"expect", "say", "rolls", "repeat"});
    return all;
  }();
  // `next` and `initiative` may stand alone.
  const Node whole = line.is_scalar() ? keyed(line.text(), Node::map({}, line.source())) : line;
  const Fields fields{whole, "a step", keys};
  const References names{library, encounter};
  ScriptLine read{.expect = fields["expect"], .source = line.source()};
  fields.take("say", read.say, std::mem_fn(&Node::text));

  Step& step = read.order.step;
  for (const auto& [key, value] : whole.entries()) {
    const auto* reader =
        std::ranges::find(readers, word_form(key.text()), [](const auto& entry) { return entry.first; });
    if (reader == std::end(readers)) continue;
    if (!read.kind.empty())
      key.fail(fmt::format("this is a second step after '{}'; start it on a new line with '-'", read.kind));
    read.kind = reader->first;
    step.kind = (StepReader{value, names, read.order}.*reader->second)();
  }
  if (read.kind.empty())
    line.fail("this line has no step, such as 'use' or 'move'; 'expect' and 'say' go beside one");
  if (const std::optional<Node> rolls = fields["rolls"]) step.rolls = read_rolls(*rolls, names, step.use());
  if (read.expect) check_expect(*read.expect, names);
  return read;
}

}  // namespace areacast
