// Pictures, documents and videos that people take for maps, and that cannot be drawn as they are.
#pragma once

#include <filesystem>
#include <string_view>

namespace areacast {

/// Whether a file is named as a picture, document or video of a kind that is not read.
bool has_other_media_extension(const std::filesystem::path& path);

/// A MapFault that says what the bytes are, if they start as such a file does.
void refuse_other_media(std::string_view bytes);

/// A MapFault for a JPEG whose EXIF data has it turned or mirrored, which the decoder would not do.
void refuse_turned_jpeg(std::string_view bytes);

}  // namespace areacast
