#include "sim/files/definitions/read_duration.hpp"

#include "sim/files/yaml/measures.hpp"

namespace areacast {
namespace {

/// A word that the rules know is an ending, and any other is a cue.
void read_until(const Node& node, Duration& duration) {
  using enum EndTrigger;
  static const std::vector<std::pair<std::string, EndTrigger>> endings{{"user_turn_start", user_turn_starts},
                                                                       {"user_turn_end", user_turn_ends},
                                                                       {"user_down", user_down},
                                                                       {"turn_start", turn_starts},
                                                                       {"turn_end", turn_ends},
                                                                       {"damaged", damaged},
                                                                       {"attacks", attacks},
                                                                       {"moves", moves},
                                                                       {"down", down},
                                                                       {"leaves", leaves},
                                                                       {"short_rest", short_rest},
                                                                       {"rest", short_rest},
                                                                       {"long_rest", long_rest},
                                                                       {"short", short_rest},
                                                                       {"long", long_rest},
                                                                       {"start_of_turn", turn_starts},
                                                                       {"end_of_turn", turn_ends},
                                                                       {"start_of_next_turn", turn_starts},
                                                                       {"end_of_next_turn", turn_ends}};
  std::vector<std::string> words;
  for (const auto& [word, ending] : endings) {
    if (word == key_form(node.text())) return duration.endings.push_back(ending);
    if (word.size() > 5) words.push_back(word);  // `dawn` is no slip for `down`
  }
  refuse_near_miss(node, "trigger", words);
  if (node.text().find_first_of("<>=") != std::string::npos)
    node.fail("'until' takes a word such as 'damaged', a condition, or a cue for a 'trigger' step");
  duration.cues.push_back(read_word(node));
}

void read_length_of_time(const Node& node, Feature& feature) {
  const std::string word = key_form(node.text());
  constexpr std::string_view until = "until_";
  if (word == "instant" || word == "instantaneous") return;
  Duration& duration = feature.duration.emplace();
  if (word == "indefinite" || word == "permanent") return;
  if (word.starts_with(until)) return read_until(reworded(node, word.substr(until.size())), duration);
  duration.one_turn = word == "1_turn" || word == "turn";
  if (duration.one_turn || word == "round") {
    duration.time = round_length;
    return;
  }
  // As spell lists have it: `Concentration, up to 1 minute`.
  feature.concentration = word.starts_with("concentration");
  const std::size_t number = number_start(node.text());
  const bool has_lead = (feature.concentration || word.starts_with("up_to")) && number != std::string::npos;
  duration.time = read_time(has_lead ? reworded(node, node.text().substr(number)) : node);
}

AreaTrigger read_area_trigger(const Node& node) {
  using enum AreaTrigger;
  return choose<AreaTrigger>(node, "occasion",
                             {{"appear", appear},
                              {"enter", enter},
                              {"walk_in", walk_in},
                              {"move", move},
                              {"turn_start", turn_start},
                              {"turn_end", turn_end}});
}

}  // namespace

void read_duration(const Fields& fields, const Scale& scale, Feature& feature) {
  if (const std::optional<Node> duration = fields["duration"]) read_length_of_time(*duration, feature);
  if ((fields["until"] || feature.always) && !feature.duration) feature.duration.emplace();
  if (const std::optional<Node> until = fields["until"]) {
    for (const Node& item : few_items(*until)) read_until(item, *feature.duration);
  }
  fields.take("concentration", feature.concentration);
  fields.take("lingers", feature.lingers);
  fields.take("acts", feature.acts, [](const Node& node) { return read_each(node, read_area_trigger); });
  fields.take("obscures", feature.obscures, [](const Node& node) {
    if (const std::optional<bool> flag = node.as_flag()) return *flag ? Obscurement::fog : Obscurement::none;
    return choose<Obscurement>(node, "kind of obscurity",
                               {{"fog", Obscurement::fog}, {"darkness", Obscurement::darkness}});
  });
  fields.take("moves", feature.moves, [&](const Node& node) { return read_length(node, scale); });
  fields.take("potency", feature.potency, read_expression);
}

}  // namespace areacast
