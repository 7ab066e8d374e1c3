// The keys at the top of a scenario, and those of its rules.
#include "sim/files/keys/feature_words.hpp"
#include "sim/files/keys/keys.hpp"
#include "sim/files/keys/rule_words.hpp"
#include "sim/files/maps/core/map_keys.hpp"

namespace areacast::keys {

constexpr ValueType format_version{
    .name = "version", .meaning = "The number 1.", .schema = R"("enum": [1, null])"};

constinit const KeyTable scenario{
    "scenario",
    {
        {"title", text, "The name shown. The default is the file's."},
        {"description", text, "For readers of the file."},
        {"version", format_version, "The format of the file. It can be left out."},
        {"seed", whole, "One seed gives the same rolls on every machine. The default is 0."},
        {"include", list_of<text>, "Built-in libraries such as `srd`, and paths to your own files."},
        {"rules", rules_value, "The table's rules: a preset, or a map that can start from one."},
        {"map", either<text, table<map>>, "The battle map. Text is a file."},
        {"features", map_of<feature_value>,
         "Spells, feats, weapons and the like. Text is a feature to be `like`."},
        {"creatures", map_of<either<text, table<creature>>>, "Stat blocks for tokens to be `like`."},
        {"conditions", map_of<either<text, table<condition>>>, "Conditions of your own, and what each does."},
        {"tokens", either<list_of<table<token>>, map_of<either<table<token>, point>>>,
         "Who is on the map: a list, or a map from their ids."},
        {"script", script_value, "The steps to play, in order."},
    }};

constinit const KeyTable rules{
    "rules",
    {
        {"preset", one_of<preset_words>, "Sets `coverage`, `diagonals`, `radius` and `cones` together."},
        {"coverage", one_of<coverage_words>, "When a shape covers a cell. The default is `centre`."},
        {"diagonals", one_of<diagonals_words>, "How diagonal distances are counted. The default is `equal`."},
        {"radius", one_of<grid_radius_words>, "With `grid`, a radius is counted as a range is."},
        {"cones", one_of<round_cones_words>, "With `round`, cones are quarter circles."},
        {"cover", flag, "`false` takes away cover's bonus to saves and defences."},
        {"earshot", length, "How far a token can be heard. The default is 120 ft."},
        {"feats", one_of<feat_rule_words>, "How a build pays for its feats. The default is `per_level`."},
        {"no_damage_no_condition", flag, "Conditions are withheld when a feat brings the damage to 0."},
        {"attitudes", map_of<map_of<one_of<attitude_words>>>,
         "Between teams: {guards: {party: friendly}}. It is mutual unless both are given."},
    }};

}  // namespace areacast::keys
