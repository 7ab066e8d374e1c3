// Writing a file so that a crash or a full disk leaves the old one as it was.
#pragma once

#include <filesystem>
#include <span>
#include <string_view>

namespace areacast::render {

/// Replaces the file, or the one that it links to. Throws std::runtime_error, with words for the user.
void write_whole_file(const std::filesystem::path& path, std::string_view bytes);

/// Throws InputError if `out` is one of `inputs`, by any name or link.
void refuse_overwriting(const std::filesystem::path& out, std::span<const std::filesystem::path> inputs);

}  // namespace areacast::render
