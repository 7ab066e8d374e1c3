// The keys of a step's result, which `--json` prints and `expect` is matched against.
#include "sim/files/keys/keys.hpp"
#include "sim/files/keys/step_words.hpp"

namespace areacast::keys {

// `expect` matches in more forms than a result is written in: `yes` for true, or `6 m` for a number of feet.
constexpr const ValueType& any_text = loosely<text>;
constexpr const ValueType& any_flag = loosely<flag>;
constexpr const ValueType& any_number = loosely<number>;
constexpr const ValueType& any_length = loosely<length>;
constexpr const ValueType& any_point = loosely<point>;
constexpr const ValueType& any_names = loosely<list_of<text>>;
constexpr const ValueType& any_records = loosely<list_of<map_of<text>>>;

constinit const KeyTable expect{"expect",
                                {
                                    keys_of<result>,
                                    {"covers", any_names, "Cells that the area must cover."},
                                    {"misses", any_names, "Cells that the area must not cover."},
                                }};

constexpr Key cover_key{"cover", any_text, "`none`, `half`, `three_quarters` or `total`."};
constexpr Key damage_taken_key{"damage", any_number, "The damage that the token took."};
constexpr Key healed_key{"healed", any_number, "The hit points that the token regained."};
constexpr Key dropped_key{"dropped", any_flag, "This step brought the token to 0 hit points."};

constinit const KeyTable result{
    "result",
    {
        {"refused", any_text, "The code of the reason why the step was refused."},
        {"message", any_text, "That reason as a sentence."},
        {"feature", any_text, "The feature used."},
        {"by", any_text, "Its user."},
        {"origin", any_point, "Where the area came into being."},
        {"origins", loosely<list_of<point>>, "Each origin of an area that is put at several points."},
        {"origin_moved", any_flag, "An obstruction stopped the origin short."},
        {"layer", any_number, "The layer that `cells` lists."},
        {"count", any_number, "How many cells of that layer are covered."},
        {"cells", any_names, "The cells of that layer that are covered."},
        {"shielded", any_names, "Tokens inside the shape that the effect does not reach."},
        {"shielded_by", loosely<map_of<text>>, "The obstruction that shields each of them."},
        {"targets", any_names, "The tokens caught or named."},
        {"spared", any_names, "The tokens that the area passed over."},
        {"results", loosely<map_of<table<target_result>>>, "What happened to each target."},
        {"note", any_text, "The feature's note."},
        {"visible", any_flag, "`from` sees `to`."},
        {"clear_path", any_flag, "There is a line of effect between them."},
        {"audible", any_flag, "`to` hears `from`."},
        cover_key,
        {"distance", any_length, "From one token to the other."},
        {"token", any_text, "The token that the step is about."},
        {"at", any_point, "Where the token is, or the origin that aiming chose."},
        {"cell", any_text, "The token's north-west cell."},
        {"elevation", any_length, "The height of its base."},
        {"hp", any_number, "Its hit points."},
        {"max_hp", any_number, "Its hit points at full health."},
        {"temp_hp", any_number, "Its temporary hit points."},
        {"down", any_flag, "It is at 0 hit points."},
        {"stats", loosely<map_of<number>>, "Its stats, with all modifiers in them."},
        {"conditions", any_names, "Its conditions."},
        {"effects", loosely<list_of<table<effect_result>>>, "The lasting effects on it."},
        {"concentrating", any_text, "The feature that it concentrates on."},
        {"uses", loosely<map_of<number>>, "The uses that it has left of each feature."},
        damage_taken_key,
        healed_key,
        dropped_key,
        {"length", any_length, "How far it walked."},
        {"id", any_text, "The wall that was opened, closed or drawn."},
        {"open", any_flag, "Whether that wall is open."},
        {"tokens", any_names, "The tokens added."},
        {"time", any_number, "Seconds since the start."},
        {"round", any_number, "The round of the fight."},
        {"turn", any_text, "The token whose turn it is."},
        {"order", any_names, "The tokens in order of initiative."},
        {"events", any_records, "What followed from the step, such as an effect ending."},
        {"goal", loosely<one_of<goal_words>>, "What aiming sought."},
        {"score", any_number, "How much of that the placement is expected to get."},
        {"toward", any_point, "What aiming pointed the area at."},
        {"heading", any_number, "The heading that aiming chose, in degrees."},
        {"runners_up", any_records, "The next best placements."},
    }};

constinit const KeyTable target_result{
    "result for a target",
    {
        cover_key,
        {"zone", any_text, "The zone of the area that it is in."},
        {"fail_chance", any_number, "In a preview, its chance to fail the save."},
        {"hit_chance", any_number, "In a preview, its chance to be hit."},
        {"mean_damage", any_number, "In a preview, the damage that it takes on average."},
        {"drop_chance", any_number, "In a preview, its chance to drop to 0 hit points."},
        {"attack", table<attack_result>, "The attack against it."},
        {"save", table<save_result>, "Its save."},
        damage_taken_key,
        healed_key,
        {"temp_hp", any_number, "The temporary hit points that it was given."},
        {"hp", any_number, "Its hit points afterward."},
        dropped_key,
        {"conditions", any_names, "The conditions that it gained."},
        {"pushed", any_length, "How far it was pushed."},
    }};

constexpr Key d20_key{"roll", any_number, "The d20 as it fell."};
constexpr Key total_key{"total", any_number, "The roll with its bonus in it."};
constexpr Key advantage_key{"advantage", any_flag, "It was rolled with advantage."};
constexpr Key disadvantage_key{"disadvantage", any_flag, "It was rolled with disadvantage."};

constinit const KeyTable save_result{"result of a save",
                                     {
                                         d20_key,
                                         total_key,
                                         {"dc", any_number, "The total to reach."},
                                         {"success", any_flag, "The save was made."},
                                         advantage_key,
                                         disadvantage_key,
                                     }};

constinit const KeyTable attack_result{"result of an attack",
                                       {
                                           d20_key,
                                           total_key,
                                           {"against", any_number, "The total to reach."},
                                           {"hit", any_flag, "The attack hit."},
                                           {"critical", any_flag, "The hit was critical."},
                                           advantage_key,
                                           disadvantage_key,
                                       }};

constinit const KeyTable effect_result{
    "effect on a token",
    {
        {"feature", any_text, "The feature that it comes from."},
        {"by", any_text, "That feature's user."},
        {"applies", any_flag, "`false` when another of its kind applies instead."},
        {"seconds_left", any_number, "Until it ends."},
    }};

}  // namespace areacast::keys
