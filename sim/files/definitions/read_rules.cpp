#include "sim/files/definitions/read_rules.hpp"

#include "sim/files/definitions/read_values.hpp"
#include "sim/files/yaml/measures.hpp"

namespace areacast {

void read_rules(const Node& node, const Scale& scale, Rules& rules) {
  const Fields fields{node.is_scalar() ? keyed("preset", node) : node,
                      "'rules'",
                      {"preset", "coverage", "diagonals", "radius", "cones", "cover", "earshot", "feats",
                       "no_damage_no_condition", "attitudes"}};
  Measures& measures = rules.measures;
  const GridKind grid = measures.grid;
  fields.take("preset", measures, [](const Node& preset) {
    return choose<Measures>(
        preset, "set of rules",
        {{"dnd5e", {}}, {"xanathar", xanathar_measures()}, {"pathfinder", pathfinder_measures()}});
  });
  measures.grid = grid;
  fields.take("coverage", measures.coverage, [](const Node& rule) {
    using enum Coverage;
    return choose<Coverage>(rule, "coverage rule",
                            {{"centre", centre}, {"half", half}, {"touch", touch}, {"token", token}});
  });
  fields.take("diagonals", measures.diagonals, [](const Node& rule) {
    using enum Diagonals;
    return choose<Diagonals>(rule, "rule for diagonals",
                             {{"equal", equal},
                              {"alternating", alternating},
                              {"euclidean", euclidean},
                              {"5/5/5", equal},
                              {"5/10/5", alternating}});
  });
  fields.take("radius", measures.grid_radius, [](const Node& rule) {
    return choose<bool>(rule, "rule for radii", {{"round", false}, {"grid", true}});
  });
  fields.take("cones", measures.round_cones, [](const Node& rule) {
    return choose<bool>(rule, "rule for cones", {{"flat", false}, {"round", true}});
  });
  fields.take("cover", rules.cover);
  fields.take("earshot", rules.earshot, [&](const Node& length) { return read_length(length, scale); });
  fields.take("feats", rules.feats, [](const Node& rule) {
    return choose<FeatRule>(rule, "rule for feats",
                            {{"per_level", FeatRule::per_level}, {"points", FeatRule::points}});
  });
  fields.take("no_damage_no_condition", rules.no_damage_no_condition);
  if (const std::optional<Node> attitudes = fields["attitudes"]) {
    for (const auto& [team, toward] : few_entries(*attitudes)) {
      for (const auto& [other, attitude] : few_entries(toward))
        rules.attitudes[{Team{team.text()}, Team{other.text()}}] = read_attitude(attitude);
    }
  }
}

}  // namespace areacast
