#include "sim/files/maps/foundry/foundry.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>

#include "sim/files/maps/foundry/foundry_levels.hpp"
#include "sim/files/maps/images/images.hpp"

namespace areacast::maps {
namespace {

/// How a wall treats one sense.
enum class Restriction { none, limited, normal, proximity, reverse_proximity };

Restriction restriction_of(const Json& value) {
  const double code = value.number_or(20);
  if (code == 0) return Restriction::none;
  if (code == 1 || code == 20) return Restriction::normal;  // 1 and 2 are the codes from before v9
  if (code == 2 || code == 10) return Restriction::limited;
  if (code == 30) return Restriction::proximity;
  if (code == 40) return Restriction::reverse_proximity;
  value.fail("should be 0, 10, 20, 30 or 40");
}

/// One of `count` codes from 0. A missing one is 0.
int code_of(const Json& value, int count) {
  const double code = value.number_or(0);
  if (code < 0 || code >= count) value.fail(fmt::format("should be from 0 to {}", count - 1));
  return static_cast<int>(code);
}

class SceneReader {
 public:
  SceneReader(const Json& scene, std::filesystem::path path)
      : scene_(scene), path_(std::move(path)), canvas_(scene), levels_(read_levels(scene, canvas_)) {}

  LoadedMap read(const MapSettings& settings) && {
    BattleMap& map = loaded_.map;
    map.grid = canvas_.grid(settings.grid.value_or(canvas_.kind));
    map.scale = settings.scale ? *settings.scale : scene_scale(scene_, loaded_.notes);
    for (const Json& wall : scene_["walls"].items()) {
      add_wall(wall);
      if (map.obstructions.size() > most_segments) throw too_many_walls();
    }
    if (underground_ > 0)
      note(fmt::format("walls that are wholly below the ground are left out: {}", underground_));
    add_surfaces(scene_, canvas_, levels_, map);
    for (const Json& token : scene_["tokens"].items()) add_token(token);
    add_art();
    if (levels_.size() > 1) {
      for (const SceneLevel& level : levels_) map.storeys.push_back(level.storey);
      map.shown_storey = initial_level(scene_, canvas_, levels_);
      if (levels_.front().inferred) note_inferred_floors();
    }
    if (canvas_.ground != 0) {
      note(fmt::format("heights are measured from the lowest level, '{}', so the scene's 0 is at {}",
                       levels_.front().storey.name, map.scale.text({-canvas_.ground})));
    }
    return std::move(loaded_);
  }

 private:
  void note(std::string text) { loaded_.notes.push_back({MapNote::Kind::other, std::move(text)}); }

  void note_inferred_floors() {
    std::vector<std::string> heights;
    heights.reserve(levels_.size());
    for (const SceneLevel& level : levels_) heights.push_back(loaded_.map.scale.text({level.storey.bottom}));
    note(fmt::format(
        "the scene lists no floors, but its wall heights stack, so it has floors at {}, with no stairwells",
        fmt::join(heights, ", ")));
  }

  void add_sense(Obstruction& wall, Sense sense, Restriction restriction, const Json& threshold) const {
    if (restriction == Restriction::none) return;
    const bool reversed = restriction == Restriction::reverse_proximity;
    const double cells =
        reversed || restriction == Restriction::proximity ? threshold.number_or(0) / canvas_.cell_units : 0;
    if (restriction == Restriction::limited) {
      wall.limited.add(sense);
    } else if (cells > 0) {
      wall.thresholds.push_back({sense, {steps_of(std::min<double>(cells, grid_limit))}, reversed});
    } else {  // with no distance, a proximity wall is a plain one
      wall.stops.add(sense);
    }
  }

  HeightRange flagged_heights(const Json& wall) const {
    HeightRange range = written_heights(wall, canvas_, 0);
    // Floors are often written 0 to 9, 10 to 19. A wall as tall as its floor reaches the next one.
    for (const SceneLevel& level : levels_) {
      if (level.storey.top != unlimited_height && range.top >= level.written_top) {
        range.top = std::max(range.top, level.storey.top);
      }
    }
    return range;
  }

  void add_wall(const Json& source) {
    if (source.is_text()) {
      throw MapFault{
          "this scene lists its walls by id only, as inside a compendium; in Foundry, right-click the "
          "scene and choose Export Data"};
    }
    const std::vector<Json> ends = source["c"].items();
    if (ends.size() != 4) source["c"].fail("needs four numbers");
    Obstruction wall{.points = {canvas_.spot({ends[0].number(), ends[1].number()}),
                                canvas_.spot({ends[2].number(), ends[3].number()})},
                     .stops = {}};
    const bool bars = restriction_of(source["move"]) != Restriction::none;
    if (bars) wall.stops = {Sense::movement, Sense::effect};
    const Restriction sight = restriction_of(source["sight"].or_else(source["sense"]));
    add_sense(wall, Sense::sight, sight, source["threshold"]["sight"]);
    const Restriction sound = restriction_of(source["sound"].or_else(source["sense"]));
    add_sense(wall, Sense::sound, sound, source["threshold"]["sound"]);

    wall.one_way =
        std::array{OneWay::no, OneWay::stops_from_left, OneWay::stops_from_right}[code_of(source["dir"], 3)];

    const int door = code_of(source["door"], 3);
    if (door != 0) {
      wall.kind = ObstructionKind::door;
      wall.starts_open = code_of(source["ds"], 3) == 1;
    } else if (bars && (sight == Restriction::none || sight == Restriction::proximity)) {
      wall.kind = ObstructionKind::window;
    } else if (!bars) {
      if (sight == Restriction::none && sound == Restriction::none) return;
      wall.kind = ObstructionKind::curtain;
    }

    const HeightRange flagged = flagged_heights(source);
    if (flagged.top <= 0) ++underground_;
    for (const HeightRange& range : ranges_on(source["levels"], levels_)) {
      wall.bottom = std::max(range.bottom, flagged.bottom);
      wall.top = std::min(range.top, flagged.top);
      if (wall.bottom < wall.top) add_obstruction(loaded_.map, wall, {.secret = door == 2});
    }
  }

  void add_token(const Json& source) {
    if (!source.is_object()) return;
    const Position cells{source["width"].number_or(1), source["height"].number_or(1)};
    Position size = cells * canvas_.cell_pixels;
    if (is_hex(canvas_.kind)) {  // lines of hexes overlap by a quarter of their length
      const int across = has_hex_columns(canvas_.kind) ? 0 : 1;
      size[across] =
          std::min(cells[across], 0.75 * cells[across] + 0.25) * canvas_.cell_pixels * 2 / std::sqrt(3);
    }
    const double disposition = source["disposition"].number_or(0);
    const std::string name = boost::algorithm::trim_copy(source["name"].text());
    MapToken token{.name = name.empty() ? "token" : name,
                   .foot = canvas_.spot(Position{source["x"].number(), source["y"].number()} + size / 2),
                   .size = size_across(cells.maxCoeff()),
                   .elevation = std::min(canvas_.height(source["elevation"], -canvas_.ground), coord_limit),
                   .team = disposition == 1    ? "party"
                           : disposition == -1 ? "monsters"
                                               : "",
                   .hidden = source["hidden"].flag_or(false)};
    if (token.elevation < 0) {
      const bool is_buried = token.elevation <= -width_of(token.size).steps;
      note(fmt::format("the token '{}' is {} below the lowest floor, and is {}", token.name,
                       is_buried ? "wholly" : "partly", is_buried ? "left out" : "put on it"));
      if (is_buried) return;
      token.elevation = 0;
    }
    if (is_hex(loaded_.map.grid.kind())) snap_to_hexes(token);
    loaded_.tokens.push_back(std::move(token));
  }

  static Size size_across(double cells) {
    if (cells <= 0.5) return Size::tiny;
    if (cells < 1) return Size::small;
    if (cells < 1.5) return Size::medium;
    if (cells < 2.5) return Size::large;
    return cells < 3.5 ? Size::huge : Size::gargantuan;
  }

  /// The middle of a large token's bounds is not the middle of its hexes, so it goes to the nearest place.
  void snap_to_hexes(MapToken& token) const {
    if (token.size != Size::large && token.size != Size::gargantuan) return;
    const Grid& grid = loaded_.map.grid;
    token.foot = foot_in(grid, first_cell(grid, token.foot, token.size), token.size);
  }

  void add_art() {
    std::vector<std::string> lost;
    const Rect extent = canvas_.rect(canvas_.image_corner, canvas_.image_size);
    loaded_.image_extent = extent;
    const auto add = [&](const std::string& named, const Rect& where, const HeightRange& range) {
      const auto found = find_image(named, path_);
      if (found) {
        MapArt& art = add_art_file(loaded_, *found, where);
        art.bottom = range.bottom;
        art.top = range.top;
      } else if (!named.empty()) {
        lost.push_back(named.substr(named.rfind('/') + 1));
      }
    };
    add(scene_["background"]["src"].or_else(scene_["img"]).text(), extent, {});
    for (const SceneLevel& level : levels_) {
      add(level.source["background"]["src"].text(), extent, {level.storey.bottom, level.storey.top});
    }
    if (loaded_.map.art.empty() && lost.empty()) {
      for (const Json& tile : scene_["tiles"].items()) {
        if (const auto where = backdrop_extent(tile);
            where && loaded_.map.art.size() + lost.size() < most_storeys) {
          add(tile["texture"]["src"].or_else(tile["img"]).text(), *where,
              ranges_on(tile["levels"], levels_).front());
        }
      }
    }
    if (const auto beside = image_beside(path_); beside && loaded_.map.art.empty()) {
      add_art_file(loaded_, *beside, extent);
    } else if (!lost.empty()) {
      lost.erase(std::unique(lost.begin(), lost.end()), lost.end());
      loaded_.notes.push_back(
          missing_image(fmt::format("no readable '{}' is near it", fmt::join(lost, "', '")), path_));
    } else if (loaded_.map.art.empty()) {
      loaded_.notes.push_back(missing_image("the scene names no image", path_));
    }
  }

  /// Where a tile lies, if it is one of the large, plain ones that some scenes use for a background.
  std::optional<Rect> backdrop_extent(const Json& tile) const {
    const Position size{tile["width"].number_or(0), tile["height"].number_or(0)};
    if (size.prod() < canvas_.image_size.prod() / 4 || tile["hidden"].flag_or(false) ||
        tile["overhead"].flag_or(false) || tile["rotation"].number_or(0) != 0 ||
        tile["elevation"].number_or(0) > 0) {
      return std::nullopt;
    }
    Position corner{tile["x"].number_or(0), tile["y"].number_or(0)};
    if (scene_["levels"]) {  // from v14, a tile is placed by its anchor
      corner -= size.cwiseProduct(
          Position{tile["texture"]["anchorX"].number_or(0.5), tile["texture"]["anchorY"].number_or(0.5)});
    }
    return canvas_.rect(corner, size);
  }

  Json scene_;
  std::filesystem::path path_;
  Canvas canvas_;
  std::vector<SceneLevel> levels_;
  LoadedMap loaded_;
  std::size_t underground_ = 0;
};

}  // namespace

bool is_foundry_scene(const Json& value) { return value["grid"] && (value["walls"] || value["width"]); }

LoadedMap read_foundry(const Json& scene, const std::filesystem::path& path, const MapSettings& settings) {
  return SceneReader{scene, path}.read(settings);
}

}  // namespace areacast::maps
