// The lab's page for the window. It is measured and painted on a thread of its own, so nothing waits for it.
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
  /// With commas between. With none, it is the area in hand, or else the file's own, or else the reference.
  std::string features;
  std::string reference = "fireball";
  std::string vary;  ///< sweeps, with semicolons between
  Amount save_bonus = Lab{}.save_bonus;
  bool on_map = false;

  bool operator==(const LabChoices&) const = default;
};

class LabBench {
 public:
  struct Page {
    std::shared_ptr<const LabReport> report;
    Raster picture;
    Pixel size;  ///< in the layout's pixels
  };

  /// Starts on a new page if anything that it depends on has changed, and drops the work on any older one.
  void follow(const MapEditor& editor, const LabChoices& choices, double width, double density);
  /// Takes in a page, or a fault, if one has been finished. Returns whether one has.
  bool collect();

  bool is_busy() const { return busy_; }
  /// The last good one. There is none before the first is collected.
  const std::shared_ptr<const Page>& page() const { return page_; }
  /// What is wrong with the latest choices.
  const std::string& fault() const { return fault_; }

 private:
  /// All that a report depends on.
  struct Question {
    LabChoices choices;
    std::string held;  ///< the area in hand, as YAML
    std::shared_ptr<const Library> library;
    std::shared_ptr<const Rules> rules;
    std::shared_ptr<const BattleMap> map;
    Revision walls{};
    Coord floor = 0;

    bool operator==(const Question&) const = default;
  };
  struct Job {
    Question question;
    Library library;  ///< a copy, as one is not for several threads
    Lab lab;
    double width = 0;
    double density = 1;
    std::stop_token dropped;
  };
  using Answer = std::variant<std::shared_ptr<const Page>, std::string>;

  void work(const std::stop_token& closing);

  std::optional<std::pair<Question, double>> asked_;  ///< with the width
  std::stop_source drop_;
  bool busy_ = false;
  std::shared_ptr<const Page> page_;
  std::string fault_;

  std::mutex mutex_;  ///< guards the next two
  std::optional<Job> job_;
  std::optional<Answer> answer_;
  std::condition_variable_any has_job_;
  std::jthread worker_;  ///< it is last, so that it ends before the rest
};

}  // namespace areacast::render
