// The words in the definitions of features, conditions and tokens.
#pragma once

#include "sim/files/yaml/word_table.hpp"
#include "sim/rules/model/feature.hpp"

namespace areacast::keys {

inline constexpr WordTable<FeatureType> feature_type_words{"type of feature",
                                                           {{"trait", FeatureType::trait},
                                                            {"feat", FeatureType::feat},
                                                            {"talent", FeatureType::talent},
                                                            {"maneuver", FeatureType::maneuver},
                                                            {"spellcasting", FeatureType::spellcasting},
                                                            {"spell", FeatureType::spell},
                                                            {"other", FeatureType::other}}};

inline constexpr WordTable<Rest> rest_words{"rest",
                                            {{"short", Rest::short_rest},
                                             {"long", Rest::long_rest},
                                             {"short_rest", Rest::short_rest},
                                             {"long_rest", Rest::long_rest}}};

inline constexpr WordTable<Attitude> attitude_words{"attitude",
                                                    {{"friendly", Attitude::friendly},
                                                     {"indifferent", Attitude::indifferent},
                                                     {"hostile", Attitude::hostile},
                                                     {"neutral", Attitude::indifferent}}};

inline constexpr WordTable<TokenKind> token_kind_words{"kind",
                                                       {{"creature", TokenKind::creature},
                                                        {"object", TokenKind::object},
                                                        {"character", TokenKind::creature},
                                                        {"item", TokenKind::object}}};

inline constexpr WordTable<SaveRule::Success> success_words{"result of a success",
                                                            {{"none", SaveRule::Success::none},
                                                             {"half", SaveRule::Success::half},
                                                             {"full", SaveRule::Success::full}}};

inline constexpr WordTable<AreaTrigger> save_repeat_words{
    "time to repeat a save", {{"turn_end", AreaTrigger::turn_end}, {"turn_start", AreaTrigger::turn_start}}};

inline constexpr WordTable<AreaTrigger> area_trigger_words{"occasion",
                                                           {{"appear", AreaTrigger::appear},
                                                            {"enter", AreaTrigger::enter},
                                                            {"walk_in", AreaTrigger::walk_in},
                                                            {"move", AreaTrigger::move},
                                                            {"turn_start", AreaTrigger::turn_start},
                                                            {"turn_end", AreaTrigger::turn_end}}};

inline constexpr WordTable<EndTrigger> end_trigger_words{"trigger",
                                                         {{"user_turn_start", EndTrigger::user_turn_starts},
                                                          {"user_turn_end", EndTrigger::user_turn_ends},
                                                          {"user_down", EndTrigger::user_down},
                                                          {"turn_start", EndTrigger::turn_starts},
                                                          {"turn_end", EndTrigger::turn_ends},
                                                          {"damaged", EndTrigger::damaged},
                                                          {"attacks", EndTrigger::attacks},
                                                          {"moves", EndTrigger::moves},
                                                          {"down", EndTrigger::down},
                                                          {"leaves", EndTrigger::leaves},
                                                          {"short_rest", EndTrigger::short_rest},
                                                          {"rest", EndTrigger::short_rest},
                                                          {"long_rest", EndTrigger::long_rest},
                                                          {"short", EndTrigger::short_rest},
                                                          {"long", EndTrigger::long_rest},
                                                          {"start_of_turn", EndTrigger::turn_starts},
                                                          {"end_of_turn", EndTrigger::turn_ends},
                                                          {"start_of_next_turn", EndTrigger::turn_starts},
                                                          {"end_of_next_turn", EndTrigger::turn_ends}}};

inline constexpr WordTable<Obscurement> obscurement_words{
    "kind of obscurity", {{"fog", Obscurement::fog}, {"darkness", Obscurement::darkness}}};

inline constexpr WordTable<RollKind::Of> roll_kind_words{
    "kind of roll",
    {{"saves", RollKind::Of::save},
     {"attacks", RollKind::Of::attack},
     {"attacks_against", RollKind::Of::attack_against},
     {"near_attacks_against", RollKind::Of::near_attack_against},
     {"far_attacks_against", RollKind::Of::far_attack_against},
     {"initiative", RollKind::Of::initiative},
     {"concentration", RollKind::Of::concentration}}};

inline constexpr WordTable<Perception> sense_words{"sense",
                                                   {{"blindsight", Perception::blindsight},
                                                    {"truesight", Perception::truesight},
                                                    {"tremorsense", Perception::tremorsense},
                                                    {"darkvision", Perception::darkvision},
                                                    {"devils_sight", Perception::devils_sight},
                                                    {"see_invisible", Perception::see_invisible}}};

inline constexpr WordTable<State> state_words{"state",
                                              {{"blind", State::blind},
                                               {"deaf", State::deaf},
                                               {"unseen", State::unseen},
                                               {"incapacitated", State::incapacitated},
                                               {"immobile", State::immobile},
                                               {"helpless", State::helpless}}};

}  // namespace areacast::keys
