// The commands. Each gives the program's exit status, and throws InputError for bad input.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace areacast::cli {

enum class Exit { success = 0, expectation_failed = 1, bad_input = 2 };

/// How a script is played and shown.
struct Playback {
  bool json = false;
  bool quiet = false;  ///< prints only what fails
  bool average_dice = false;
  std::optional<std::string> seed;
  std::optional<std::uint64_t> run;  ///< takes the dice of this run of `simulate`
  std::optional<std::filesystem::path> picture;
  std::optional<std::size_t> step;  ///< the step to draw, from 1
  bool whole_map = false;
  bool for_players = false;
};

struct RunOptions {
  std::vector<std::filesystem::path> files;  ///< or folders
  Playback playback;
  std::optional<std::filesystem::path> junit;
};
Exit run(const RunOptions& options);

/// A map and a library named on the command line. Each value is YAML, as it would be in a scenario.
struct Setting {
  std::optional<std::filesystem::path> map;  ///< a map, an image or a scenario
  std::map<std::string, std::string> map_keys;
  std::vector<std::string> include;
  std::optional<std::string> rules;
};

struct AreaOptions {
  std::string feature;
  Setting setting;
  std::map<std::string, std::string> keys;  ///< of the `preview` step
  Playback playback;
};
Exit area(const AreaOptions& options);
Exit aim(const AreaOptions& options);

struct ShapeOptions {
  std::vector<std::string> features;  ///< and at most one file that defines some
  Setting setting;
  std::string reference = "fireball";
  std::vector<std::string> vary;
  std::vector<std::string> set;
  std::map<std::string, std::string> keys;  ///< `level` and `dc`
  std::optional<std::int64_t> caster_level;
  std::optional<std::int64_t> save_bonus;
  std::optional<std::string> save_bonuses;
  std::optional<std::size_t> fights;
  std::optional<std::string> seed;
  bool peers = false;
  bool json = false;
  bool csv = false;
  std::optional<std::filesystem::path> picture;
};
Exit shape(const ShapeOptions& options);

struct SimulateOptions {
  std::filesystem::path file;
  std::uint64_t runs = 10'000;
  std::optional<std::string> seed;
  std::optional<unsigned> threads;
  bool json = false;
  std::optional<std::filesystem::path> picture;
};
Exit simulate(const SimulateOptions& options);

Exit view(const std::optional<std::filesystem::path>& file, const std::optional<std::string>& seed);
Exit demo();
Exit check(const std::vector<std::filesystem::path>& files);
Exit sheet(const std::filesystem::path& file, const std::string& id);
Exit list(const std::vector<std::string>& words, const std::vector<std::string>& include);
Exit create(const std::filesystem::path& name, const Setting& setting);

}  // namespace areacast::cli
