// The keys of `use`, `preview` and `aim` steps, and of dice entered with any step.
#include "sim/files/keys/keys.hpp"
#include "sim/files/keys/step_words.hpp"

namespace areacast::keys {

constinit const KeyTable use{
    "use",
    {
        {"feature", feature_value, "A name, or a feature written in place."},
        {"by", text, "The user. With none, range and sight do not apply."},
        {"at", list_of<point>,
         "The origin, or `best`, `nearest` or `weakest`. With none, the area comes from the user."},
        {"toward", point, "What the area points at, or `best`, `nearest` or `weakest`."},
        {"towards", point, "The same as `toward`."},
        {"heading", number, "Degrees clockwise from east, a word such as `north-west`, or `best`."},
        {"layer", whole,
         "Which layer of cells the result lists. The default is the one on the floor under the origin."},
        {"path", list_of<point>, "The points that a wall runs through."},
        {"targets", list_of<text>, "The tokens named, or `nearest` or `weakest`."},
        {"target", list_of<text>, "The same as `targets`."},
        {"willing", list_of<text>, "The tokens that consent."},
        {"spare", list_of<text>, "The tokens that the area passes over."},
        {"advantage", either<flag, list_of<text>>,
         "The tokens that roll with advantage. `true` means the user's attack."},
        {"disadvantage", either<flag, list_of<text>>,
         "The tokens that roll with disadvantage. `true` means the user's attack."},
        {"maneuvers", loosely<list_of<text>>, "The maneuver that goes with it."},
        {"option", list_of<text>, "The option chosen from each of the feature's lists."},
        {"level", number, "The level that it is cast at."},
        {"dc", number, "In place of the save's DC."},
        {"ability", text, "`str` or `dex`, for a maneuver's DC."},
        {"include_origin", flag, "The area takes in its own origin."},
        {"floating", flag, "A cube does not drop to the floor."},
        {"force", flag, "The GM has the last word: range, targets and resources are not checked."},
        rolls_key,
        keys_of<feature_changes>,
    }};

constinit const KeyTable feature_changes{
    "changes to the feature",
    {
        {"area", area_value, "Changes the feature's area, or stands in for a feature."},
        {"range", length, "In place of the feature's range."},
        {"damage", damage_value, "In place of the feature's damage."},
        {"save", save_value, "Changes the feature's save."},
        {"conditions", list_of<text>, "In place of the conditions that the feature gives."},
    }};

constinit const KeyTable aim{
    "aiming",
    {
        {"goal", one_of<goal_words>, "What the best placement has most of. The default is `damage`."},
        {"allow", list_of<text>, "Tokens that may be caught, or `friends` for all but the user."},
        {"runners_up", number, "How many other placements an `aim` lists. The default is 3."},
    }};

constinit const KeyTable rolls{
    "rolls",
    {
        {"damage", either<number, map_of<number>>,
         "The total before any save, or one for each type or zone: {fire: 17}."},
        {"heal", number, "The total healed."},
        {"saves", map_of<loosely<either<die_value, one_of<saved_words>>>>,
         "Each token's d20 as it fell, or a ruling."},
        {"attacks", map_of<loosely<either<die_value, one_of<hit_words>>>>,
         "The d20 against each target, or a ruling."},
        {"concentration", map_of<loosely<die_value>>, "Each token's d20 to keep concentrating."},
        {"initiative", map_of<loosely<die_value>>, "Each token's d20 for initiative."},
        {"recharge", map_of<loosely<die_value>>, "Each token's d6 to recharge."},
        {"taken", map_of<number>, "The damage that each token takes, whatever the rules say."},
    }};

constinit const KeyTable roll_total{"total of a roll", {{"total", whole, "The roll with its bonus in it."}}};

}  // namespace areacast::keys
