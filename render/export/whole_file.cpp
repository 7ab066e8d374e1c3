#include "render/export/whole_file.hpp"

#include <fmt/format.h>
#include <glib.h>

#include "sim/files/yaml/input_error.hpp"

namespace areacast::render {

void write_whole_file(const std::filesystem::path& path, std::string_view bytes) {
  namespace fs = std::filesystem;
  const auto fail = [&](std::string_view why) {
    throw std::runtime_error(fmt::format("cannot write {}: {}", path.string(), why));
  };
  std::error_code ignored;
  const fs::path target = fs::weakly_canonical(fs::absolute(path), ignored);
  const fs::file_status old = fs::status(target, ignored);
  if (!fs::is_directory(target.parent_path(), ignored)) fail("its folder does not exist");
  if (fs::exists(old) && !fs::is_regular_file(old)) fail("it is not an ordinary file");
  if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none)
    fail("it is read-only");

  GError* error = nullptr;
  const int mode = fs::exists(old) ? static_cast<int>(old.permissions()) : 0666;
  if (g_file_set_contents_full(target.c_str(), bytes.data(), static_cast<gssize>(bytes.size()),
                               G_FILE_SET_CONTENTS_CONSISTENT, mode, &error) == FALSE) {
    const std::string why = error->message;
    g_error_free(error);
    fail(why.substr(why.find_first_not_of(
        ' ', why.rfind(':') + 1)));  // the system's reason, without the temporary file's name
  }
}

void refuse_overwriting(const std::filesystem::path& out, std::span<const std::filesystem::path> inputs) {
  for (const std::filesystem::path& input : inputs) {
    std::error_code missing;
    if (std::filesystem::equivalent(out, input, missing))
      throw InputError{{out.string()}, "this file is an input, so it is not written over"};
  }
}

}  // namespace areacast::render
