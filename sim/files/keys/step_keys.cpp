// The keys of a script's lines and steps. A step that is given a bare value takes it for its first key.
#include "sim/files/keys/feature_words.hpp"
#include "sim/files/keys/keys.hpp"
#include "sim/files/keys/step_words.hpp"
#include "sim/files/maps/core/map_keys.hpp"

namespace areacast::keys {

constinit const KeyTable script_line{
    "line of a script",
    {
        keys_of<steps>,
        {"expect", table<expect>, "What the step's result must hold, or the run fails."},
        {"say", text, "Text to read out before the step."},
        rolls_key,
        keys_of<repeat>,
    }};

/// The keys of `aim` are taken out of a step before those of `use` are read.
constinit const KeyTable use_step{"use, preview or aim step", {keys_of<use>, keys_of<aim>}};

template <const KeyTable& Table>
constexpr const ValueType& bare_or = either<text, table<Table>>;

constinit const KeyTable steps{
    "steps",
    {
        {"use", bare_or<use_step>, "Uses a feature."},
        {"preview", bare_or<use_step>, "Gives a use's targets and exact odds, and changes nothing."},
        {"sight", bare_or<sight_step>, "Gives the sight, cover and distance between two tokens."},
        {"show", bare_or<token_step>, "Gives a token's state."},
        {"place", bare_or<place_step>, "Puts a token somewhere, without walking."},
        {"move", bare_or<move_step>, "Walks a token somewhere."},
        {"open", text, "Opens the door, window or wall with this id."},
        {"close", text, "Closes the door, window or wall with this id."},
        {"wait", bare_or<wait_step>, "Lets time pass."},
        {"rest", either<one_of<rest_words>, table<rest_step>>, "Takes a short or a long rest."},
        {"set", table<set_step>, "Changes a token's keys. Maps of numbers are joined, and lists replaced."},
        {"add", table<token>, "Adds tokens."},
        {"remove", bare_or<token_step>, "Takes a token off the map."},
        {"damage", bare_or<damage_step>, "Hurts a token."},
        {"heal", bare_or<heal_step>, "Heals a token."},
        {"end", bare_or<end_step>, "Ends lasting effects. A key that is left out matches all."},
        {"prefer", bare_or<prefer_step>, "Makes one copy of an effect the one that applies."},
        {"shift", bare_or<shift_step>, "Moves or turns a lingering area."},
        {"trigger", bare_or<trigger_step>, "Ends what lasts `until` a cue."},
        {"initiative", loosely<either<one_of<fight_over_words>, map_of<die_value>>>,
         "Starts or ends a fight. A map enters each token's d20."},
        {"next", loosely<bare_or<token_step>>, "Goes on to the next `turn`, or to a token's turn."},
        {"draw", table<draw_step>, "Adds a wall or a solid."},
        {"erase", text, "Takes away the wall or solid with this id."},
        {"rules", rules_value, "Changes the rules."},
        {"aim", bare_or<use_step>, "Finds the best placement of an area, and previews it."},
    }};

constexpr Key steps_key{"steps", script_value, "The lines to repeat."};

constinit const KeyTable repeat{"repeat",
                                {
                                    {"repeat", loosely<either<whole, table<repeat_block>>>,
                                     "How many times to play the `steps` beside it."},
                                }};

constinit const KeyTable repeat_with_steps{"repeated lines", {keys_of<repeat>, steps_key}};

constinit const KeyTable repeat_block{"repeat block",
                                      {{"times", whole, "How many times to play them."}, steps_key}};

constexpr Key token_key{"token", text, "The token, by its id or name."};
constexpr Key elevation_key{"elevation", length,
                            "The height of its base above the `floor`, or else above the ground."};
constexpr Key floor_key{"floor", text, "The floor, by name or number."};
constexpr Key lasting_feature_key{"feature", loosely<text>, "The feature that is lasting."};
constexpr Key lasting_user_key{"by", text, "The token that used it."};

constinit const KeyTable token_step{"show, remove or next step", {token_key, rolls_key}};

constinit const KeyTable sight_step{"sight step",
                                    {
                                        {"from", text, "The token that looks."},
                                        {"to", text, "The token that is looked at."},
                                        rolls_key,
                                    }};

constinit const KeyTable place_step{"place step",
                                    {
                                        token_key,
                                        {"at", point, "Its north-west cell, or [x, y] for its middle."},
                                        elevation_key,
                                        floor_key,
                                        rolls_key,
                                    }};

constinit const KeyTable move_step{
    "move step",
    {
        token_key,
        {"to", point, "Where it walks, or `nearest` or `weakest` to go toward a foe."},
        elevation_key,
        floor_key,
        {"force", flag, "The GM has the last word on whether it can move."},
        rolls_key,
    }};

constinit const KeyTable wait_step{"wait step",
                                   {
                                       {"time", text, "Such as `2 rounds` or `1 hour 30 minutes`."},
                                       rolls_key,
                                   }};

constinit const KeyTable rest_step{"rest step",
                                   {
                                       {"length", one_of<rest_words>, "Which rest it is."},
                                       {"tokens", list_of<text>, "Who rests. The default is everyone."},
                                       rolls_key,
                                   }};

constinit const KeyTable set_step{"set step", {token_key, keys_of<character>}};

constinit const KeyTable damage_step{"damage step",
                                     {
                                         token_key,
                                         {"amount", damage_value, "Such as `7` or `2d6 fire`."},
                                         rolls_key,
                                     }};

constinit const KeyTable heal_step{"heal step",
                                   {
                                       token_key,
                                       {"amount", amount, "The hit points that it regains."},
                                       rolls_key,
                                   }};

constinit const KeyTable end_step{"end step",
                                  {
                                      lasting_feature_key,
                                      lasting_user_key,
                                      {"token", text, "The token that it ends on."},
                                      rolls_key,
                                  }};

constinit const KeyTable prefer_step{"prefer step",
                                     {token_key, lasting_feature_key, lasting_user_key, rolls_key}};

constinit const KeyTable shift_step{
    "shift step",
    {
        lasting_feature_key,
        lasting_user_key,
        {"at", point, "The area's new origin."},
        {"toward", point, "What the area is to point at."},
        {"heading", number, "Degrees clockwise from east, or a word such as `north-west`."},
        {"force", flag, "The GM has the last word on how far it can move."},
        rolls_key,
    }};

constinit const KeyTable trigger_step{
    "trigger step",
    {
        {"cue", text, "A word in some feature's `until`."},
        {"token", text, "The token that it happens to. The default is everyone."},
        rolls_key,
    }};

constinit const KeyTable draw_step{"draw step",
                                   {
                                       {"wall", obstruction, "A wall, a door, a window or a curtain."},
                                       {"solid", obstruction, "A filled outline."},
                                       rolls_key,
                                   }};

}  // namespace areacast::keys
