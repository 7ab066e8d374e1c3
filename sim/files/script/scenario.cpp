#include "sim/files/scenario.hpp"

#include <fmt/format.h>

#include <charconv>
#include <nlohmann/json.hpp>
#include <set>

#include "sim/files/definitions/includes.hpp"
#include "sim/files/definitions/read_feature.hpp"
#include "sim/files/definitions/read_rules.hpp"
#include "sim/files/definitions/read_values.hpp"
#include "sim/files/output/log.hpp"
#include "sim/files/results.hpp"
#include "sim/files/script/read_order.hpp"
#include "sim/files/script/read_tokens.hpp"

namespace areacast {
namespace {

constexpr auto conditions_category = Library::Category::conditions;
constexpr std::size_t most_errors = 100;
/// Each repeat of a step is read afresh. This is 50 for each step of the longest script.
constexpr std::size_t most_script_values = 5'000'000;

/// Runs the reader of one part of a file. When errors are being collected, a fault in that part is recorded
/// and does not stop the rest.
class ErrorCollector {
 public:
  explicit ErrorCollector(std::vector<InputError>* errors) : errors_(errors) {}

  bool collects() const { return errors_ != nullptr; }

  template <class Read>
  void operator()(Read read) const {
    try {
      read();
    } catch (const InputError& error) {
      if (errors_ == nullptr) throw;
      const auto same = [&](const InputError& other) {
        return std::string_view{other.what()} == error.what();
      };
      if (std::ranges::any_of(*errors_, same)) return;
      if (errors_->size() >= most_errors)
        throw InputError{error.source(), fmt::format("checking stops here, after {} errors", most_errors)};
      errors_->push_back(error);
    }
  }

 private:
  std::vector<InputError>* errors_;
};

std::shared_ptr<const Rules> gather_rules(const ScenarioParts& parts, const BattleMap& map,
                                          const ErrorCollector& attempt) {
  const Library& library = *parts.library;
  auto rules = std::make_shared<Rules>();
  rules->measures.grid = map.grid.kind();
  rules->earshot = map.scale.length(120);
  for (const Node& node : parts.rules) attempt([&] { read_rules(node, map.scale, *rules); });
  for (const std::string& name : library.names(conditions_category)) {
    attempt([&] {
      rules->conditions[Condition{name}] =
          read_condition_traits(library.definition(conditions_category, Node::scalar(name, {})), library);
    });
  }
  return rules;
}

/// When errors are being collected, each typed wall or solid that has an error is reported and left out.
LoadedMap read_map_past_errors(Node node, const std::filesystem::path& folder,
                               const ErrorCollector& attempt) {
  if (!attempt.collects() || (!value_in(node, "walls") && !value_in(node, "solids")))
    return read_map(node, folder);
  const BattleMap bare = read_map(without(without(node, "walls"), "solids"), folder).map;
  for (const bool solid : {false, true}) {
    const char* key = solid ? "solids" : "walls";
    const std::optional<Node> listed = value_in(node, key);
    if (!listed) continue;
    std::vector<Node> valid;
    for (const Node& item : listed->items()) {
      attempt([&] {
        read_obstruction(item, solid, bare.grid, bare.scale);
        valid.push_back(item);
      });
    }
    node = node.changed_by(keyed(key, Node::list(valid, listed->source())));
  }
  return read_map(node, folder);
}

/// Keeps the id of a token that could not be read, so that steps that name it are not blamed too.
void add_placeholder_token(Scenario& scenario, const Node& entry) {
  const std::optional<Node> id = value_in(entry, "id");
  if (!id || !id->is_scalar() || References{*scenario.library, scenario.start}.find_token(id->text())) return;
  const Point off_the_map{-coord_limit / 2, -coord_limit / 2, 0};
  const auto character = std::make_shared<const Character>(Character{.id = id->text(), .name = id->text()});
  scenario.start.apply({step::Add{{Token{.character = character, .foot = off_the_map}}}});
}

void add_tokens(Scenario& scenario, const ScenarioParts& parts, const std::vector<MapToken>& on_map,
                const ErrorCollector& attempt) {
  const References names{*scenario.library, scenario.start};
  std::set<std::string> listed;
  for (const Node& entry : parts.tokens) {
    if (const auto id = value_in(entry, "id"); id && id->is_scalar()) listed.insert(id->text());
  }
  for (const MapToken& token : on_map) {
    if (listed.contains(token.name)) continue;
    try {
      scenario.start.apply({read_tokens(keyed("id", Node::scalar(token.name, {})), names, {&token, 1})});
    } catch (const InputError& error) {
      scenario.notes.push_back({MapNote::Kind::other, "left out a token of the map: " + error.message()});
    }
  }
  for (const Node& entry : parts.tokens) {
    const std::size_t before = scenario.start.tokens.size();
    attempt([&] { scenario.start.apply({read_tokens(entry, names, on_map)}); });
    if (scenario.start.tokens.size() == before) add_placeholder_token(scenario, entry);
  }
}

/// Whether the step changes tokens, walls or rules, and so must be applied before later lines are read.
bool affects_later_lines(const Step& step) {
  return std::visit(
      []<class What>(const What&) {
        using namespace step;
        return std::disjunction_v<std::is_same<What, Add>, std::is_same<What, Remove>,
                                  std::is_same<What, Set>, std::is_same<What, Place>,
                                  std::is_same<What, SetOpen>, std::is_same<What, Draw>,
                                  std::is_same<What, Erase>, std::is_same<What, ChangeRules>>;
      },
      step.kind);
}

void read_script(Scenario& scenario, const Node& script, const ErrorCollector& attempt) {
  Encounter scene = scenario.start;
  std::vector<Node> lines;
  for (const Node& item : script.items()) {
    attempt(
        [&] { std::ranges::copy(unrolled(item, script_limit - lines.size()), std::back_inserter(lines)); });
  }
  for (std::size_t values = 0; const Node& node : lines) {
    values += node.weight();
    if (values > most_script_values)
      node.fail(fmt::format("this passes the limit of {} values in a script, with its repeats written out",
                            most_script_values));
  }
  for (const Node& node : lines) {
    attempt([&] {
      const ScriptLine& line = scenario.script.emplace_back(read_line(node, *scenario.library, scene));
      if (!affects_later_lines(line.order.step)) return;
      const Outcome outcome = scene.apply(line.order.step);
      const auto* place = std::get_if<step::Place>(&line.order.step.kind);
      if (place != nullptr && place->at && outcome.refusal) node.fail(refusal_text(*outcome.refusal, scene));
    });
  }
}

}  // namespace

Scenario read_scenario(const Node& root, const std::filesystem::path& file, std::vector<InputError>* errors) {
  if (!root.is_map())
    root.fail(
        "a scenario holds keys such as 'map', 'tokens' and 'script'; 'areacast new NAME' writes one to start "
        "from");
  const ErrorCollector attempt{errors};
  const ScenarioParts parts = gather_parts(root, file);
  if (!parts.map) root.fail("a scenario needs a 'map', such as map: {size: [20, 20]}");
  LoadedMap loaded = read_map_past_errors(parts.map->first, parts.map->second, attempt);
  check_token_count(parts.map->first, loaded.tokens.size());
  if (!parts.tokens.empty()) check_token_count(parts.tokens.back(), parts.tokens.size());
  const auto map = std::make_shared<const BattleMap>(std::move(loaded.map));
  parts.library->set_scale(map->scale);

  Scenario scenario{.title = file.stem().string(),
                    .library = parts.library,
                    .start = {map, gather_rules(parts, *map, attempt)},
                    .notes = std::move(loaded.notes),
                    .files = parts.files};
  std::ranges::copy(loaded.files, std::back_inserter(scenario.files));
  if (const auto title = value_in(root, "title")) attempt([&] { scenario.title = read_name(*title); });
  if (const auto seed = value_in(root, "seed")) attempt([&] { scenario.seed = read_seed(*seed); });
  scenario.start.dice = Dice{scenario.seed};
  for (const auto& definition : parts.definitions) {
    const Library::Category category = definition.first;
    const Node& name = definition.second;
    const Library& library = *scenario.library;
    if (category == Library::Category::features) attempt([&] { library.feature(name); });
    if (category == Library::Category::creatures)
      attempt([&] {
        read_creature(library.definition(category, name), name.text(), library, *scenario.start.rules);
      });
  }
  add_tokens(scenario, parts, loaded.tokens, attempt);
  if (const auto script = value_in(root, "script")) read_script(scenario, *script, attempt);
  return scenario;
}

Scenario parse_scenario(std::string_view text, const std::filesystem::path& file,
                        std::vector<InputError>* errors) {
  return read_scenario(Node::parse(text, file.string()), file, errors);
}

Scenario read_scenario(const std::filesystem::path& file, std::vector<InputError>* errors) {
  if (!is_map_file(file)) return parse_scenario(read_file(file, scenario_bytes_limit), file, errors);
  const Source source{file.string()};
  const Node map = keyed("map", Node::scalar(file.filename().string(), source));
  return read_scenario(map.changed_by(keyed("include", Node::scalar("srd", source))), file, errors);
}

Seed read_seed(const Node& node) {
  const std::string& text = node.text();
  std::uint64_t seed = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), seed);
  if (fault != std::errc{} || end != text.data() + text.size())
    node.fail(fmt::format("a seed is a whole number from 0 up, not '{}'", text));
  return Seed{seed};
}

std::string scenario_for_map(const std::filesystem::path& map) {
  return fmt::format("include: [srd]\nmap:\n  file: {}\n", yaml_scalar(map.generic_string()));
}

std::string yaml_scalar(std::string_view text) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter == '.' || letter == '/';
  };
  if (!text.empty() && std::ranges::all_of(text, is_plain) && key_form(text) != "null")
    return std::string{text};
  return json_text(text);  // JSON's quoting is YAML's too
}

}  // namespace areacast
