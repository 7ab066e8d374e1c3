// The keys of tokens and creatures.
#include "sim/files/keys/feature_words.hpp"
#include "sim/files/keys/keys.hpp"
#include "sim/files/yaml/measures.hpp"

namespace areacast::keys {

constexpr Key like_creature_key{"like", text, "A creature to start from."};

constinit const KeyTable token{
    "token",
    {
        {"id", list_of<text>,
         "What steps call it. The id of a token that came with the map changes that token."},
        like_creature_key,
        {"copy", text, "A token on the map to start from, at full health."},
        {"at", point,
         "Its north-west cell, or [x, y] for its middle. A list of places makes several tokens."},
        {"elevation", length, "The height of its base above its `floor`, or else above the ground."},
        {"floor", text, "The floor that it is on, by name or number."},
        {"count", number, "So many in all, on the nearest empty cells."},
        keys_of<character>,
    }};

constinit const KeyTable creature{"creature", {like_creature_key, keys_of<character>}};

constexpr const ValueType& owned_features = list_of<either<text, table<owned_feature>>>;

constinit const KeyTable character{
    "stat block",
    {
        {"name", text, "What the log calls it."},
        {"description", text, "For readers of the file."},
        {"kind", one_of<token_kind_words>, "The default is a creature."},
        {"size", one_of<size_words>, "The default is medium."},
        {"team", text,
         "Its own team is friendly, other teams are hostile, and a token with none is indifferent."},
        {"attitude", either<one_of<attitude_words>, map_of<one_of<attitude_words>>>,
         "Overrides its team's: one word for all outside the team, or a map by token or team."},
        {"willing", flag, "Whether it consents to what is used on it."},
        {"hidden", flag, "Players' views leave it out."},
        {"level", number, "With a level, it must be a legal build."},
        {"hp", number, "Its hit points. 20 is full health, and 12/20 is not."},
        {"max_hp", whole, "Its hit points at full health."},
        {"temp_hp", number, "Its temporary hit points."},
        {"ac", whole, "Its armour class."},
        {"abilities", map_of<whole>, "Scores: {dex: 14}."},
        {"stats", map_of<number>, "Any numbers by name: {spell_dc: 15}."},
        {"saves", map_of<whole>, "Whole save bonuses: {dex: 5}."},
        {"reach", length, "The default is 5 ft."},
        {"speed", length, "How far it walks in a turn."},
        {"conditions", list_of<text>, "The conditions that it has."},
        {"tags", list_of<text>, "Words that features refer to, such as `undead`."},
        {"race", text, "For prerequisites and `offered_by`."},
        {"subrace", text, "For prerequisites and `offered_by`."},
        {"class", text, "For prerequisites and `offered_by`."},
        {"subclass", text, "For prerequisites and `offered_by`."},
        {"training", list_of<text>, "What it is trained in, for prerequisites."},
        {"equipped", list_of<text>, "Its weapons, focuses and other items."},
        {"features", owned_features, "The only features that it can use. With no list it can use any."},
        {"has", owned_features, "Features that it has, without ruling out others."},
        keys_of<traits>,
    }};

constinit const KeyTable owned_feature{
    "feature of a token",
    {
        {"name", text, "The feature."},
        {"tier", number, "The tier held, as 2 or II."},
        {"option", list_of<text>, "The option chosen from each of the feature's lists."},
        {"options", list_of<text>, "The same as `option`."},
        {"trained", flag, "It is a talent that was gained in downtime."},
        {"needs_hand", flag, "It is a natural weapon that takes a free hand."},
    }};

}  // namespace areacast::keys
