// Saves, attacks and damage as functions of the dice.
#include "sim/rules/queries/checks.hpp"
#include "tests/sim/rules/table_top.hpp"

namespace areacast {
namespace {

TEST_CASE("the chance of each face is that of the better or the worse of two dice") {
  for (int face = 1; face <= d20; ++face) {
    int best = 0;
    int worst = 0;
    for (int pair = 0; pair < d20 * d20; ++pair) {
      best += std::max(pair / d20, pair % d20) + 1 == face ? 1 : 0;
      worst += std::min(pair / d20, pair % d20) + 1 == face ? 1 : 0;
    }
    CHECK(chance_of(face, Advantage::none) == doctest::Approx(0.05));
    CHECK(chance_of(face, Advantage::advantage) == doctest::Approx(best / 400.0));
    CHECK(chance_of(face, Advantage::disadvantage) == doctest::Approx(worst / 400.0));
  }
}

TEST_CASE("a save that meets the DC succeeds, and an entered total takes no bonus") {
  SaveTerms terms{.bonus = 3, .dc = 15};
  CHECK(terms.with({12}).success);
  CHECK_FALSE(terms.with({11}).success);
  CHECK(terms.with({11}, 1).success);
  CHECK(terms.with({14, true}).total == 14);
  terms.auto_fails = true;
  CHECK_FALSE(terms.with({20}).success);
}

TEST_CASE("a natural 1 misses, and a natural critical hits any defence") {
  CHECK_FALSE(AttackTerms{.bonus = 30, .defence = 10}.with({1}, 0).hit);
  const AttackTerms keen{.defence = 40, .critical_from = 19};
  CHECK(keen.with({19}, 0).critical);
  CHECK_FALSE(keen.with({18}, 0).hit);
  CHECK_FALSE(keen.with({20, true}, 0).hit);

  const AttackTerms helpless{.defence = 10, .hits_are_critical = true};
  CHECK(helpless.with({10}, 0).critical);
  CHECK_FALSE(helpless.with({9}, 0).critical);
}

TEST_CASE("damage is rounded down after the save and again after resistance") {
  using enum SaveRule::Success;
  CHECK(Defences{}.reduce(27, half) == 13);
  CHECK(Defences{.resists = true}.reduce(27, half) == 6);
  CHECK(Defences{.resists = true, .vulnerable = true}.reduce(27, full) == 26);
  CHECK(Defences{.vulnerable = true, .immune = true}.reduce(27, full) == 0);
  CHECK(Defences{.vulnerable = true}.reduce(27, none) == 0);
}

TEST_CASE("a resistance that can be bypassed fails against a feature with the tag") {
  const DamageType slashing{"slashing"};
  const Traits werewolf{.resist = {slashing}, .bypassable = {slashing}, .bypassed_by = {Word{"silver"}}};
  const Feature steel;
  const Feature silver{.tags = {Word{"silver"}}};
  CHECK(defences_of(werewolf, slashing, &steel).resists);
  CHECK_FALSE(defences_of(werewolf, slashing, &silver).resists);
  CHECK_FALSE(defences_of(werewolf, DamageType{"fire"}, &steel).resists);
}

TEST_CASE("the DC to keep concentrating is half the damage, from 10 to 30") {
  TableTop table;
  const Token& mage = table[table.add("mage", "A1")];
  CHECK(concentration_terms(mage, 3).dc == 10);
  CHECK(concentration_terms(mage, 23).dc == 11);
  CHECK(concentration_terms(mage, 200).dc == 30);
}

}  // namespace
}  // namespace areacast
