#include "sim/files/definitions/read_rules.hpp"

#include "sim/files/definitions/read_values.hpp"
#include "sim/files/keys/feature_words.hpp"
#include "sim/files/keys/keys.hpp"
#include "sim/files/keys/rule_words.hpp"
#include "sim/files/yaml/measures.hpp"

namespace areacast {

void read_rules(const Node& node, const Scale& scale, Rules& rules) {
  const Fields fields{node.is_scalar() ? keyed("preset", node) : node, "'rules'", keys::rules};
  Measures& measures = rules.measures;
  const GridKind grid = measures.grid;
  if (const std::optional<Node> preset = fields["preset"]) measures = choose(*preset, keys::preset_words)();
  measures.grid = grid;
  fields.take_word("coverage", measures.coverage, keys::coverage_words);
  fields.take_word("diagonals", measures.diagonals, keys::diagonals_words);
  fields.take_word("radius", measures.grid_radius, keys::grid_radius_words);
  fields.take_word("cones", measures.round_cones, keys::round_cones_words);
  fields.take("cover", rules.cover);
  fields.take("earshot", rules.earshot, [&](const Node& length) { return read_length(length, scale); });
  fields.take_word("feats", rules.feats, keys::feat_rule_words);
  fields.take("no_damage_no_condition", rules.no_damage_no_condition);
  if (const std::optional<Node> attitudes = fields["attitudes"]) {
    for (const auto& [team, toward] : limited_entries(*attitudes)) {
      for (const auto& [other, attitude] : limited_entries(toward))
        rules.attitudes[{Team{team.text()}, Team{other.text()}}] = choose(attitude, keys::attitude_words);
    }
  }
}

}  // namespace areacast
