// Finds a map's picture and reads its size. No pixel is decoded here.
#pragma once

#include "sim/files/maps/core/map_builder.hpp"

namespace areacast::maps {

/// Whether some bytes start as a PNG, JPEG or WebP file does.
bool starts_as_image(std::string_view bytes);
bool is_image_file(const std::filesystem::path& path);
bool has_image_extension(const std::filesystem::path& path);

/// In pixels, from the file's header. A damaged header is a MapFault.
Position image_size(std::string_view bytes);

/// Adds art that is read from a file when it is drawn.
MapArt& add_art_file(LoadedMap& loaded, const std::filesystem::path& path, const Rect& extent);
/// Art that is decoded from base64 when it is drawn, or nothing if it does not start as an image.
std::optional<MapArt> art_in_base64(std::string text, const Rect& extent);

/// Looks for an image that a map file names by a path or address on the machine that it came from.
/// Each tail of the path is tried in the map's folder and in the four above it. Nothing is downloaded.
std::optional<std::filesystem::path> find_image(std::string_view named,
                                                const std::filesystem::path& map_file);
/// An image with the map file's own name.
std::optional<std::filesystem::path> image_beside(const std::filesystem::path& map_file);

/// What to tell a user whose map lacks its image. `why` is a clause: "the file holds no image".
MapNote missing_image(std::string_view why, const std::filesystem::path& map_file);

}  // namespace areacast::maps
