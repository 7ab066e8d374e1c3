// The keys of features and conditions, and the traits that tokens have too.
#include "sim/files/keys/area_words.hpp"
#include "sim/files/keys/feature_words.hpp"
#include "sim/files/keys/keys.hpp"

namespace areacast::keys {

constexpr const ValueType& upcast_value = either<amount, table<upcast>>;
constexpr const ValueType& acts_value = list_of<one_of<area_trigger_words>>;
constexpr Key modifiers_key{"modifiers", map_of<amount>, "Amounts added to stats while it lasts: {ac: 2}."};

constinit const KeyTable feature{
    "feature",
    {
        {"like", text, "A feature to start from."},
        {"name", text, "The name shown."},
        {"description", text, "For readers of the file."},
        {"note", text, "Printed at each use."},
        // Gaining it.
        {"type", one_of<feature_type_words>, "Which rules for gaining and using it apply."},
        {"level", number, "Its level, or `cantrip`."},
        {"tags", list_of<text>, "Words that other features refer to. A spell has `magic`."},
        {"prerequisites", list_of<text>, "Tests that its owner must pass, such as `str >= 13`."},
        {"while", list_of<text>, "Tests of what comes and goes, which are no part of a legal build."},
        {"offered_by", list_of<text>, "The races, subraces, classes or subclasses whose lists hold it."},
        {"options", list_of<list_of<text>>, "A list to choose one from, or several such lists."},
        {"repeatable", flag, "It can be taken again with another option."},
        {"repeat_options", flag, "It can be taken again with the same option."},
        {"cost", whole, "Feat points for each tier. The default is 1."},
        {"tiers", loosely<either<whole, list_of<table<feature>>>>,
         "A number of like tiers, or a list of what each tier changes."},
        // Using it.
        {"uses", either<amount, table<uses>>, "How often it can be used."},
        {"spends", map_of<whole>, "Stats that a use takes and a long rest restores: {mp: 3}."},
        {"weapon", list_of<text>, "One of these must be equipped."},
        {"focus", list_of<text>, "What a spellcasting feature can use as its focus."},
        {"ability", text, "The ability of a spellcasting feature."},
        {"natural", flag, "A natural weapon: an attack within reach, against `guard`."},
        {"always", flag, "An aura that is on from the start, for as long as its prerequisites hold."},
        // Where it goes.
        {"range", either<length, one_of<range_words>>,
         "The default is unlimited. With 80/320, an attack beyond the first has disadvantage."},
        {"target", table<target>, "Who it takes: a filter for an area, and a check for named targets."},
        {"area", area_value, "Its shape, as keys or in words: `20 ft sphere`, `line 100 x 5`."},
        {"spreads", flag, "The area goes round corners."},
        {"ignores_cover", flag, "Only total cover helps against it."},
        {"spares", amount, "The most tokens that a step may `spare`. The default is any number."},
        {"wall", table<conjured_wall>, "It raises a wall along the step's `path`."},
        // What it does.
        {"attack", either<amount, flag, table<attack>>,
         "It makes an attack roll. An amount alone is the bonus."},
        {"attack_bonus", amount, "What a maneuver adds to the attack that it goes with."},
        {"save", save_value, "Its targets make a save. Text alone is the ability."},
        {"damage", damage_value,
         "`8d6 fire`, or `4d6 fire + 4d6 radiant`. The type `chosen` is the option chosen."},
        {"heal", amount, "Hit points that each target regains."},
        {"temp_hp", amount, "Temporary hit points that each target gains."},
        {"push", length, "How far it pushes each target."},
        {"removes", list_of<text>, "Conditions that it ends."},
        modifiers_key,
        {"conditions", list_of<text>,
         "Conditions that it gives. With no duration, they stay until they are removed."},
        {"upcast", upcast_value,
         "What each level above its own adds. Dice alone are damage, or healing if it heals."},
        // How long it lasts.
        {"duration", text,
         "`instant` (the default), `1 turn`, a time such as `10 minutes`, or `indefinite`."},
        {"until", list_of<either<one_of<end_trigger_words>, text>>,
         "What ends it sooner. Other text is a condition, or the cue of a `trigger` step."},
        {"concentration", flag, "The user must concentrate on it."},
        {"lingers", flag, "The area stays on the map."},
        {"acts", acts_value, "When it strikes. The default is `appear`."},
        {"obscures", either<flag, one_of<obscurement_words>>,
         "The lingering area blocks sight. `true` is fog."},
        {"moves", length, "How far a `shift` step can move the area. The default is anywhere in range."},
        {"potency", amount, "Of two copies on one token, the more potent applies."},
        {"zones", map_of<table<zone>>, "Parts of the area that do something else."},
        keys_of<traits>,
    }};

constinit const KeyTable uses{
    "uses",
    {
        {"count", amount, "How many uses there are."},
        {"regain", list_of<text>,
         "When they come back: `short`, `long`, a time, `turn`, `recharge 5-6` or `never`."},
        {"recharge", text, "The rolls of a d6 that bring them back, such as 5-6."},
        {"pool", text, "Features with one pool share their uses."},
    }};

constinit const KeyTable attack{
    "attack",
    {
        {"against", text, "The stat to reach. The default is `ac`, or `guard` for a natural weapon."},
        {"bonus", amount, "Added to the d20. A spell's default is `spell_attack`."},
    }};

constinit const KeyTable save{
    "save",
    {
        {"ability", text, "Such as `dex`."},
        {"dc", amount, "The total to reach."},
        {"success", one_of<success_words>, "The damage on a success. The default is `none`."},
        {"repeat", either<flag, one_of<save_repeat_words>>,
         "When a target saves again to end it. `true` is `turn_end`."},
    }};

constinit const KeyTable upcast{
    "upcast",
    {
        {"damage", damage_value, "More damage for each level."},
        {"heal", amount, "More healing for each level."},
        {"targets", number, "More targets for each level."},
        {"size", length, "What the area's radius, length or size grows by for each level."},
    }};

constinit const KeyTable zone{
    "zone",
    {
        {"area", area_value, "Its shape. With no `shape`, it is the feature's with these keys changed."},
        {"damage", damage_value, "In place of the feature's damage."},
        {"upcast", loosely<upcast_value>, "Changes the feature's `upcast`."},
        {"save", loosely<save_value>, "Changes the feature's save."},
        {"push", length, "In place of the feature's push."},
        {"acts", loosely<acts_value>, "When this part strikes."},
    }};

constinit const KeyTable condition{"condition",
                                   {
                                       {"like", text, "A condition to start from."},
                                       {"description", text, "For readers of the file."},
                                       modifiers_key,
                                       {"conditions", list_of<text>, "Other conditions that come with it."},
                                       keys_of<traits>,
                                   }};

constexpr const ValueType& rolls_named = list_of<either<one_of<roll_kind_words>, text>>;

constinit const KeyTable traits{
    "traits",
    {
        {"resist", list_of<text>, "Damage types that are halved, or `all`."},
        {"immune", list_of<text>, "Damage types, conditions, and tags of features."},
        {"vulnerable", list_of<text>, "Damage types that are doubled, or `all`."},
        {"bypassed", loosely<table<bypassed>>, "What gets past its resistances and immunities."},
        {"advantage", rolls_named, "Rolls that have advantage; also `dex saves` or `saves against magic`."},
        {"disadvantage", rolls_named, "Rolls that have disadvantage, in the same words."},
        {"fails", list_of<text>, "Saves that fail outright, such as `dex saves`."},
        {"evasion", either<flag, list_of<text>>,
         "Abilities whose saves for half take no damage on a success, and half on a failure. `true` is "
         "`dex`."},
        {"senses", loosely<either<list_of<one_of<sense_words>>, map_of<length>>>,
         "{blindsight: 60}, or `blindsight 60 ft`. One with no distance has no limit."},
        {"states", list_of<one_of<state_words>>, "What the rules hold the token to be."},
    }};

constinit const KeyTable bypassed{
    "bypassed",
    {
        {"types", list_of<text>, "The damage types whose resistance or immunity can fail."},
        {"by", list_of<text>, "It fails against a feature with one of these tags."},
    }};

}  // namespace areacast::keys
