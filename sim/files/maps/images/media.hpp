// Pictures, documents and videos that people take for maps, and that cannot be drawn as they are.
#pragma once

#include <filesystem>
#include <string_view>

namespace areacast::maps {

/// Whether a file is named as a picture, document or video of a kind that is not read.
bool has_other_media_extension(const std::filesystem::path& path);

/// A MapFault that says what the bytes are, if they start as such a file does.
void refuse_other_media(std::string_view bytes);

/// What is done to an image's stored pixels to show it: first the mirrorings, then the transposing.
struct Orientation {
  bool mirrored_across = false;
  bool mirrored_down = false;
  bool transposed = false;
};

/// From a JPEG's EXIF data, which the decoder does not read. Anything else is upright.
Orientation orientation_of(std::string_view bytes);

}  // namespace areacast::maps
