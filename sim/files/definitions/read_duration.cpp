#include "sim/files/definitions/read_duration.hpp"

#include "sim/files/keys/feature_words.hpp"
#include "sim/files/yaml/measures.hpp"

namespace areacast {
namespace {

/// A word in `end_trigger_words` is a trigger that the rules raise. Any other word is a cue.
void read_until(const Node& node, Duration& duration) {
  if (const auto* row = keys::end_trigger_words.find(key_form(node.text())))
    return duration.endings.push_back(row->value);
  std::vector<std::string> long_words;  // short ones are too near to real cues, as `down` is to `dawn`
  for (const std::string_view word : keys::end_trigger_words.words()) {
    if (word.size() > 5) long_words.emplace_back(word);
  }
  refuse_typo(node, keys::end_trigger_words.what, long_words);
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
  if (word.starts_with(until)) return read_until(with_text(node, word.substr(until.size())), duration);
  duration.one_turn = word == "1_turn" || word == "turn";
  if (duration.one_turn || word == "round") {
    duration.time = round_length;
    return;
  }
  // As spell lists have it: `Concentration, up to 1 minute`.
  feature.concentration = word.starts_with("concentration");
  const std::size_t number = number_start(node.text());
  const bool has_lead = (feature.concentration || word.starts_with("up_to")) && number != std::string::npos;
  duration.time = read_time(has_lead ? with_text(node, node.text().substr(number)) : node);
}

}  // namespace

void read_duration(const Fields& fields, const Scale& scale, Feature& feature) {
  if (const std::optional<Node> duration = fields["duration"]) read_length_of_time(*duration, feature);
  if ((fields["until"] || feature.always) && !feature.duration) feature.duration.emplace();
  if (const std::optional<Node> until = fields["until"]) {
    for (const Node& item : limited_items(*until)) read_until(item, *feature.duration);
  }
  fields.take("concentration", feature.concentration);
  fields.take("lingers", feature.lingers);
  if (fields["acts"]) take_words(fields, "acts", feature.acts, keys::area_trigger_words);
  fields.take("obscures", feature.obscures, [](const Node& node) {
    if (const std::optional<bool> flag = node.as_flag()) return *flag ? Obscurement::fog : Obscurement::none;
    return choose(node, keys::obscurement_words);
  });
  fields.take("moves", feature.moves, [&](const Node& node) { return read_length(node, scale); });
  fields.take("potency", feature.potency, read_expression);
}

}  // namespace areacast
