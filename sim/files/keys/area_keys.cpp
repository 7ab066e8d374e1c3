// The keys that say where a feature goes: its area, its targets and the wall that it raises.
#include "sim/files/keys/area_words.hpp"
#include "sim/files/keys/feature_words.hpp"
#include "sim/files/keys/keys.hpp"

namespace areacast::keys {

constinit const KeyTable area{
    "area",
    {
        keys_of<shape>,
        {"count", whole, "The most points that one use can put it at."},
        {"include_origin", flag, "The area takes in its own origin."},
        {"name", text, "What a target's `aura` calls this aura. The default is the feature's name."},
        {"spreads", flag, "The same as the feature's `spreads`."},
        {"lingers", flag, "The same as the feature's `lingers`."},
    }};

constinit const KeyTable shape{
    "shape",
    {
        {"shape", one_of<shape_words>, "Each shape takes only some of the other keys."},
        {"radius", length, "Of a sphere, a hemisphere, a cylinder, a ring or an aura."},
        {"length", length, "Of a cone, a line, a box or a wall."},
        {"width", length, "Of a line, a box, a wall or a ring's band. The default is 5 ft."},
        {"size", length, "The side of a cube or a square."},
        {"height", length,
         "Of a shape that stands on the floor. A cylinder needs one; for others the default is 5 ft."},
        {"from", one_of<cylinder_from_words>, "The end of a cylinder that its origin is on."},
        {"face", one_of<cube_face_words>, "The face of a cube that its origin is on."},
        {"offset", loosely<either<list_of<length>, table<offset>>>,
         "Moves the shape from its origin: [forward, right, up]. For a cube, two lengths move the origin on "
         "its face."},
        {"turn", number, "Degrees by which the shape is turned from its direction."},
        {"angle", number, "A cone's angle from side to side, of 1 to 360 degrees."},
        {"end", one_of<round_end_words>, "The far end of a cone. Over 170 degrees it is round."},
        {"side", one_of<wall_side_words>, "The side of its path that a wall lies on."},
        {"points", list_of<point>,
         "The corners of a polygon or a wall, each [forward, right] from the origin."},
        {"cells", list_of<text>,
         "A pattern's rows: X for a cell that is covered, . for one that is not, O or @ for the origin."},
        {"of", list_of<either<text, table<shape>>>,
         "The parts of a union, an intersection or a difference, which is the first less the others."},
    }};

constinit const KeyTable offset{"offset",
                                {
                                    {"forward", length, "Along the area's direction."},
                                    {"right", length, "To the right of its direction."},
                                    {"up", length, "Upward."},
                                    {"back", length, "Against its direction."},
                                    {"left", length, "To the left of its direction."},
                                    {"down", length, "Downward."},
                                }};

constinit const KeyTable target{
    "target",
    {
        {"kind", list_of<one_of<token_kind_words>>, "Creatures, objects or both."},
        {"attitude", list_of<one_of<attitude_words>>,
         "It takes only other creatures, with one of these attitudes."},
        {"willing", flag, "The target must be willing, or with `false` unwilling."},
        {"needs", list_of<one_of<target_need_words>>,
         "The user must see the target, or the target must hear the user."},
        {"count", number, "The most targets. An area takes those named, or else the nearest to its origin."},
        {"self", flag,
         "`true` lets it take the user whatever `attitude` says, and `false` never takes the user."},
        {"point", one_of<point_seen_words>, "With `seen`, the user must see the origin."},
        {"tags", list_of<text>, "The target has one of these."},
        {"aura", text, "The target is in the user's aura of this name."},
    }};

constinit const KeyTable conjured_wall{"conjured wall",
                                       {
                                           {"length", length, "The longest that its path can be."},
                                           {"height", length, "How high it stands."},
                                           {"clear", flag, "It lets sight through."},
                                       }};

}  // namespace areacast::keys
