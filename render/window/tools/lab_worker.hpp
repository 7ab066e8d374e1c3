// The lab's page for the window. A thread of its own measures and paints the page, so nothing waits.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "render/export/raster.hpp"
#include "render/window/tools/map_editor.hpp"
#include "sim/files/lab/read_plan.hpp"

namespace areacast::render {

/// What the designer has asked for, as typed.
struct LabChoices {
  /// With commas between. If blank: the aimed area, or else the file's own areas, or else the reference.
  std::string features;
  std::string reference = "fireball";
  std::string vary;  ///< sweeps, with semicolons between
  Amount save_bonus = Lab{}.save_bonus;
  bool on_map = false;

  bool operator==(const LabChoices&) const = default;
};

class LabWorker {
 public:
  struct Page {
    std::shared_ptr<const LabReport> report;
    Raster picture;
    Pixel size;  ///< in the layout's pixels
  };

  /// Starts on a new page if any of its inputs has changed, and stops the work on any older page.
  void request(const MapEditor& editor, const LabChoices& choices, double width, double density);
  /// Takes in a page, or an error, if one has been finished. Returns whether one has.
  bool collect();

  bool is_busy() const { return busy_; }
  /// The last good page. There is none before the first is collected.
  const std::shared_ptr<const Page>& page() const { return page_; }
  /// What is wrong with the latest choices.
  const std::string& error() const { return error_; }

 private:
  /// All that a report depends on.
  struct Inputs {
    LabChoices choices;
    std::string aimed_area_yaml;
    std::shared_ptr<const Library> library;
    std::shared_ptr<const Rules> rules;
    std::shared_ptr<const BattleMap> map;
    Revision walls{};
    Coord floor = 0;

    bool operator==(const Inputs&) const = default;
  };
  struct Job {
    Inputs inputs;
    Library library;  ///< a copy, as a library is not thread-safe
    Lab lab;
    double width = 0;
    double density = 1;
    std::stop_token stop;
  };
  using Answer = std::expected<std::shared_ptr<const Page>, std::string>;

  void work(const std::stop_token& closing);

  std::optional<std::pair<Inputs, double>> requested_;  ///< with the width
  std::stop_source job_stop_;
  bool busy_ = false;
  std::shared_ptr<const Page> page_;
  std::string error_;

  std::mutex mutex_;  ///< guards the next two
  std::optional<Job> job_;
  std::optional<Answer> answer_;
  std::condition_variable_any has_job_;
  std::jthread thread_;  ///< declared last, so that it ends before the other members
};

}  // namespace areacast::render
