#include "sim/files/maps/plans/map_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "sim/dice/name.hpp"
#include "sim/files/maps/foundry/foundry.hpp"
#include "sim/files/maps/images/images.hpp"
#include "sim/files/maps/images/media.hpp"
#include "sim/files/maps/plans/plain_image.hpp"
#include "sim/files/maps/plans/typed.hpp"
#include "sim/files/maps/plans/uvtt.hpp"

namespace areacast::maps {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view formats =
    "use a Universal VTT export (.dd2vtt, .uvtt, .df2vtt), a Foundry scene (.json), or a PNG, JPEG or WebP";
constexpr std::string_view how_to_export = "in Foundry, right-click one scene and choose Export Data";

fs::path named_path(const Node& node, const fs::path& folder) {
  std::string name = node.text();
  std::error_code fault;
  if (!fs::exists(folder / name, fault)) std::ranges::replace(name, '\\', '/');
  return folder / name;
}

std::string no_such_file(const fs::path& path) {
  std::error_code fault;
  std::vector<std::string> others;
  for (const auto& entry : fs::directory_iterator{path.has_parent_path() ? path.parent_path() : ".", fault}) {
    others.push_back(entry.path().filename().string());
  }
  std::ranges::sort(others);
  return fmt::format("there is no file '{}'{}", path.string(), suggestion(path.filename().string(), others));
}

/// The file that `node` names, which is there.
fs::path existing_file(const Node& node, const fs::path& folder) {
  std::error_code fault;
  fs::path path = named_path(node, folder);
  if (fs::is_regular_file(path, fault)) return path;
  if (fs::exists(path / "CURRENT", fault)) {
    node.fail(fmt::format("'{}' is a Foundry compendium; {}", node.text(), how_to_export));
  }
  if (fs::exists(path, fault)) node.fail(fmt::format("'{}' is not a file; {}", node.text(), formats));
  node.fail(no_such_file(path));
}

void refuse_scene(const Fields& fields, std::string_view what) {
  if (const auto node = fields["scene"]) {
    node->fail(
        fmt::format("'scene' picks one scene of a Foundry pack, and this file is {}; leave it out", what));
  }
}

/// Whether the file is only a picture, for a map whose geometry the scenario gives.
bool is_only_art(const fs::path& path, const Fields& fields) {
  return fields["size"] && (has_image_extension(path) || has_other_media_extension(path));
}

LoadedMap without_art(const fs::path& path, std::string_view why, const Fields& fields,
                      const MapSettings& settings) {
  refuse_scene(fields, "an image");
  LoadedMap loaded;
  loaded.map.grid = read_size(fields.required("size"), settings.grid.value_or(GridKind::square));
  loaded.map.scale = settings.scale.value_or(Scale{});
  loaded.notes.push_back(
      {MapNote::Kind::missing_image,
       fmt::format("{} is not drawn, so the floor is plain: {}", path.filename().string(), why)});
  return loaded;
}

/// Says what a file is, unless it starts as JSON does.
void check_is_json(std::string_view bytes) {
  refuse_other_media(bytes);
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    throw MapFault{"this file is UTF-16 text; save it as UTF-8"};
  }
  const std::size_t first = bytes.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
  if (first == std::string_view::npos) throw MapFault{"this file is empty; download or export it again"};
  if (std::string_view{"{[/`"}.contains(bytes[first])) return;  // or a comment or fence
  if (bytes.starts_with("PK")) throw MapFault{"this is a zip archive; unpack it, and name the map inside"};
  if (bytes.starts_with("version https://git-lfs")) {
    throw MapFault{"this is a Git LFS pointer, not the map; run 'git lfs pull'"};
  }
  if (bytes[first] == '<') throw MapFault{fmt::format("this is a web page or XML, not a map; {}", formats)};
  throw MapFault{fmt::format("this is not a map, or it is damaged; {}", formats)};
}

/// The scenes in a pack, a list or an adventure. In a pack, a later line with the same id replaces or
/// deletes an earlier one.
std::vector<Json> scenes_in(const Json& root) {
  std::vector<Json> scenes;
  std::set<std::string_view> seen;
  std::vector<Json> documents = root.is_list() ? root.items() : std::vector{root};
  std::ranges::reverse(documents);
  for (const Json& document : documents) {
    const std::string& id = document["_id"].text();
    if (!id.empty() && !seen.insert(id).second) continue;
    if (is_foundry_scene(document)) scenes.push_back(document);
    if (const Json held = document["scenes"]; held.is_list()) {
      const std::vector<Json> inner = held.items();
      std::copy_if(inner.rbegin(), inner.rend(), std::back_inserter(scenes), is_foundry_scene);
    }
  }
  std::ranges::reverse(scenes);
  return scenes;
}

Json chosen_scene(const std::vector<Json>& scenes, const std::optional<Node>& wanted) {
  if (!wanted && scenes.size() == 1) return scenes.front();
  std::vector<std::string> names;
  for (const Json& scene : scenes) {
    names.push_back(scene["name"].text());
    if (wanted && key_form(names.back()) == key_form(wanted->text())) return scene;
  }
  const std::string nearest = wanted ? suggestion(wanted->text(), names) : "";
  constexpr std::size_t most_listed = 8;
  names.resize(std::min(names.size(), most_listed));
  const std::string listed =
      fmt::format("'{}'{}", fmt::join(names, "', '"), scenes.size() > most_listed ? ", ..." : "");
  if (wanted) {
    wanted->fail(fmt::format("the file has no scene '{}'{}", wanted->text(),
                             nearest.empty() ? "; it has " + listed : nearest));
  }
  throw MapFault{
      fmt::format("this is a pack of {} scenes ({}); pick one with 'scene: NAME' beside 'file:', or, {}",
                  scenes.size(), listed, how_to_export)};
}

[[noreturn]] void refuse_other_json(const Json& root) {
  if (root["header"] && root["world"]) {
    throw MapFault{"this is Dungeondraft's own save; in Dungeondraft, choose Export and then Universal VTT"};
  }
  if (root["walls"])
    throw MapFault{fmt::format("these walls come with no grid to place them on; {}", how_to_export)};
  if (root["prototypeToken"] || root["system"]) {
    throw MapFault{fmt::format("this is a Foundry actor or item, not a scene; {}", how_to_export)};
  }
  if (root["packs"])
    throw MapFault{fmt::format("this is a Foundry module's manifest, not a scene; {}", how_to_export)};
  throw MapFault{fmt::format("this is JSON, but not a map; {}", formats)};
}

LoadedMap read_contents(const fs::path& path, const Fields& fields, const MapSettings& settings) {
  if (fs::file_size(path) > most_map_bytes)
    throw MapFault{fmt::format("this file is larger than the limit of {} MB", most_map_bytes >> 20)};
  const std::string bytes = read_file(path, most_map_bytes);
  std::optional<Position> pixels;
  try {
    if (starts_as_image(bytes)) {
      pixels = image_size(bytes);
    } else {
      check_is_json(bytes);
    }
  } catch (const MapFault& fault) {
    if (!is_only_art(path, fields)) throw;
    return without_art(path, fault.what(), fields, settings);
  }
  if (pixels) {
    refuse_scene(fields, "an image");
    if (orientation_of(bytes).transposed) pixels->reverseInPlace();
    return read_plain_image(path, *pixels, fields, settings);
  }
  for (const char* key : {"pixels_per_cell", "offset"}) {
    if (const auto node = fields[key])
      node->fail(fmt::format("'{}' is for a plain image; this map has its own grid", key));
  }
  JsonFile file{bytes, path.string()};
  LoadedMap loaded;
  if (is_uvtt(file.root())) {
    refuse_scene(fields, "a Universal VTT export");
    loaded = read_uvtt(file, path, settings);
  } else {
    const std::vector<Json> scenes = scenes_in(file.root());
    if (scenes.empty()) refuse_other_json(file.root());
    loaded = read_foundry(chosen_scene(scenes, fields["scene"]), path, settings);
  }
  if (const auto size = fields["size"]) loaded.map.grid = read_size(*size, loaded.map.grid.kind());
  return loaded;
}

/// Runs `read` on the file that `node` names, and puts a MapFault at the place where it is named.
template <class Read>
auto with_file(const Node& node, const fs::path& folder, Read&& read) {
  const fs::path path = existing_file(node, folder);
  try {
    return read(path);
  } catch (const MapFault& fault) {
    if (node.source().line == 0) throw InputError{{path.string()}, fault.what()};
    node.fail(fmt::format("{}: {}", node.text(), fault.what()));
  }
}

}  // namespace

LoadedMap read_map_file(const Fields& fields, const fs::path& folder, const MapSettings& settings) {
  std::error_code fault;
  if (const fs::path named = named_path(fields.required("file"), folder);
      is_only_art(named, fields) && !fs::exists(named, fault)) {
    return without_art(named, no_such_file(named), fields, settings);
  }
  return with_file(fields.required("file"), folder, [&](const fs::path& path) {
    LoadedMap loaded = read_contents(path, fields, settings);
    loaded.files.push_back(path);
    return loaded;
  });
}

std::uintmax_t map_file_bytes(const Fields& fields, const fs::path& folder) {
  std::error_code fault;
  const std::uintmax_t bytes = fields["file"] ? fs::file_size(named_path(*fields["file"], folder), fault) : 0;
  return fault ? 0 : bytes;
}

void replace_art(const Fields& fields, const fs::path& folder, LoadedMap& loaded) {
  const auto image = fields["image"];
  if (!image) return;
  const fs::path path = folder / image->text();
  std::erase_if(loaded.notes, [](const MapNote& note) { return note.kind == MapNote::Kind::missing_image; });
  if (is_image_file(path)) {
    loaded.map.art.clear();
    add_art_file(loaded, path, loaded.image_extent.value_or(loaded.map.grid.extent()));
  } else {
    loaded.files.push_back(path);
    loaded.notes.push_back(
        {MapNote::Kind::missing_image,
         fmt::format("'{}' is missing, or is not a PNG, JPEG or WebP, so it is not drawn", path.string())});
  }
}

}  // namespace areacast::maps

namespace areacast {

bool is_map_file(const std::filesystem::path& path) {
  const std::string extension = key_form(path.extension().string());
  if (extension == ".json") {  // a scenario can be written as JSON too
    try {
      const maps::JsonFile file{read_file(path, std::uintmax_t{1} << 20), path.string()};
      return !file.root()["map"] && !file.root()["script"];
    } catch (const std::runtime_error&) {
      return true;
    }
  }
  const std::initializer_list<std::string_view> extensions{".dd2vtt",           ".uvtt", ".df2vtt", ".db",
                                                           ".dungeondraft_map", ".zip"};
  return maps::has_image_extension(path) || maps::has_other_media_extension(path) ||
         std::ranges::contains(extensions, extension);
}

}  // namespace areacast
