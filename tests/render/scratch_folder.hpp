// A folder that lasts as long as a test.
#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

namespace areacast::render {

struct ScratchFolder {
  std::filesystem::path path =
      std::filesystem::temp_directory_path() / ("areacast-test-" + std::to_string(std::random_device{}()));

  ScratchFolder() { std::filesystem::create_directories(path); }
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  /// Each write is a second later than the last, however coarse the file system's clock is.
  std::filesystem::path write(const std::string& name, const std::string& text) {
    std::ofstream{path / name, std::ios::binary} << text;
    std::filesystem::last_write_time(
        path / name, std::filesystem::file_time_type::clock::now() + std::chrono::seconds{++writes});
    return path / name;
  }
  std::string read(const std::string& name) const {
    std::ostringstream text;
    text << std::ifstream{path / name, std::ios::binary}.rdbuf();
    return text.str();
  }

  int writes = 0;
};

}  // namespace areacast::render
