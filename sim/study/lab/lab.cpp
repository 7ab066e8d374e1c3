#include "sim/study/lab/lab.hpp"

#include "sim/study/aim.hpp"

namespace areacast {
namespace {

constexpr Amount proficiency = 3;
constexpr Amount casting_modifier = 4;

Character caster_for(const Lab& lab) {
  const auto& named = stats::named();
  Character caster{.id = "caster", .name = "caster", .team = Team{"caster"}, .level = lab.caster_level};
  for (const Stat dc : {named.spell_dc, named.str_dc, named.dex_dc}) caster.stats[dc] = lab_dc;
  caster.stats[named.proficiency] = proficiency;
  caster.stats[named.spell_mod] = casting_modifier;
  caster.stats[named.spell_attack] = proficiency + casting_modifier;
  return caster;
}

void give_save_bonus(Character& character, const Feature& feature, Amount bonus) {
  character.stats[stats::named().save_bonus] = bonus;
  if (feature.attack) character.stats[feature.attack->against] = lab_defence + bonus;
}

}  // namespace

std::shared_ptr<const BattleMap> open_field(const Lab& lab) {
  const Grid grid{2 * field_middle.column, 2 * field_middle.row, lab.rules->measures.grid};
  return std::make_shared<const BattleMap>(BattleMap{.grid = grid, .scale = lab.scale});
}

Encounter deployed(const Lab& lab, std::shared_ptr<const BattleMap> map, const Deployment& deployment,
                   const Feature& feature) {
  step::Add add;
  const auto add_token = [&](Character character, const Point& foot) {
    add.tokens.push_back(
        {.character = std::make_shared<const Character>(std::move(character)), .foot = foot});
  };
  const Character caster = caster_for(lab);
  add_token(caster, deployment.stances.front());
  for (const bool foes : {true, false}) {
    Character character{
        .kind = foes ? feature.target.kind.value_or(TokenKind::creature) : TokenKind::creature,
        .team = foes == does_good(feature) ? caster.team : Team{"others"},
        .tags = feature.target.tags};
    give_save_bonus(character, feature, lab.save_bonus);
    for (const Point& foot : foes ? deployment.foes : deployment.allies) {
      character.id = character.name = std::to_string(add.tokens.size());
      add_token(character, foot);
    }
  }
  Encounter encounter{std::move(map), lab.rules};
  encounter.apply({std::move(add)});
  return encounter;
}

void set_save_bonus(Encounter& encounter, TokenId token, const Feature& feature, Amount bonus) {
  auto character = std::make_shared<Character>(*encounter[token].character);
  give_save_bonus(*character, feature, bonus);
  encounter.apply({step::Set{token, std::move(character)}});
}

step::Use cast_in_lab(const LabFeature& subject) {
  step::Use use = subject.use;
  use.by = lab_caster;
  if (!use.dc && use.feature->save && !use.feature->save->dc) use.dc = lab_dc;
  return use;
}

}  // namespace areacast
