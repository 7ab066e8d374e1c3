#include "sim/files/maps/core/map_keys.hpp"

#include "sim/files/yaml/measures.hpp"

namespace areacast::keys {

constinit const KeyTable proximity{"proximity",
                                   {
                                       {"effect", length, "The distance for lines of effect."},
                                       {"sight", length, "The distance for sight."},
                                       {"sound", length, "The distance for sound."},
                                   }};

constinit const KeyTable wall{
    "wall",
    {
        {"id", text, "The name that `open`, `close` and `erase` steps use."},
        {"kind", one_of<wall_kind_words>,
         "A wall (the default) or a door stops everything, a window all but sight, a curtain only sight."},
        {"points", list_of<point>,
         "Its corners in order. A solid can also be a cell (C4) or a block (C4:D6)."},
        {"bottom", length, "The height at which it starts. The default is 0."},
        {"top", length, "The height at which it ends. The default is `unlimited`."},
        {"stops", loosely<list_of<one_of<stopped_words>>>,
         "What it stops, in place of what its kind does; or `all` or `nothing`."},
        {"cover", loosely<one_of<cover_words>>,
         "The cover that it grants. With less than total, it stops nothing."},
        {"open", flag, "It starts open, and stops nothing until it is closed."},
        {"secret", flag, "Players take it for a wall."},
        {"terrain", loosely<either<flag, list_of<one_of<stopped_words>>>>,
         "A line passes one such wall and stops at a second. `true` means sight and sound."},
        {"one_way", loosely<one_of<one_way_words>>,
         "It stops only lines that start on this side, as seen walking from its first point."},
        {"proximity", loosely<either<length, table<proximity>>>,
         "Sight passes from nearer than this distance."},
        {"reverse_proximity", loosely<either<length, table<proximity>>>,
         "Sight passes from farther than this distance."},
    }};

constinit const KeyTable legend_token{"token in a legend",
                                      {
                                          {"id", text, "What steps call it. The default is its character."},
                                          {"size", one_of<size_words>, "The default is medium."},
                                          {"team", text, "The side that it is on."},
                                          {"elevation", length, "The height of its base above its floor."},
                                          {"hidden", flag, "Players' views leave it out."},
                                      }};

constinit const KeyTable floor_plan{
    "floor plan",
    {
        {"size", list_of<number>,
         "Columns and rows: [30, 20] or 30x20. It replaces the size of a file or a sketch."},
        {"file", text, "A Universal VTT export, a Foundry scene or an image."},
        {"sketch", text, "The map drawn in characters, as a YAML block of rows."},
        {"walls", list_of<obstruction>,
         "Walls, doors, windows and curtains, added to those of a file or a sketch."},
        {"solids", list_of<obstruction>, "Filled outlines, such as pillars and rock."},
        {"legend", loosely<map_of<either<text, table<legend_token>>>>,
         "What a sketch's characters stand for: a token, or a mark such as `door`."},
        {"image", text, "A PNG, JPEG or WebP to draw in place of the map's own."},
        {"scene", text, "Which scene of a Foundry pack to load."},
        {"pixels_per_cell", number, "The width of a cell in a plain image."},
        {"offset", list_of<number>, "The pixel of a plain image at the map's north-west corner: [12, 30]."},
    }};

constinit const KeyTable floor{
    "floor",
    {
        keys_of<floor_plan>,
        {"name", text, "The default is `Floor 1`, `Floor 2` and so on."},
        {"height", length,
         "From this floor to the next; two cells by default. A top floor with a height has a roof."},
        {"at", point, "The cell where the A1 of its file or sketch goes."},
        {"holes", list_of<point>, "Stairwells down through this floor: cells, blocks or polygons."},
        {"outline", list_of<point>, "The part of the map that this floor covers. The default is all of it."},
    }};

constinit const KeyTable map{
    "map",
    {
        keys_of<floor_plan>,
        {"floors", list_of<either<text, table<floor>>>,
         "The floors of a building, the lowest first. Text is a file."},
        {"level", text,
         "The floor that pictures show and that tokens with no height are on, by name or number."},
        {"ceiling", either<length, flag>, "The height above the ground from which everything is solid."},
        {"grid", one_of<grid_words>, "The default is a file's own, or else square."},
        {"cell", length, "A cell's length. The default is a file's own, or else 5 ft."},
        {"weld", either<length, flag>, "Gaps in a file's walls that are narrower than this are sealed."},
    }};

}  // namespace areacast::keys
