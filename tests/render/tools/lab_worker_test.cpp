// The window's lab, with no window.
#include "render/window/tools/lab_worker.hpp"

#include <doctest/doctest.h>

#include <fstream>

#include "render/window/tools/workspace.hpp"
#include "tests/render/scratch_folder.hpp"

namespace areacast::render {
namespace {

TEST_CASE("the lab follows the file, the area in hand and the choices") {
  const ScratchFolder folder;
  const std::filesystem::path file = folder.path / "spell.yaml";
  const auto write = [&](const char* damage, int age) {
    std::ofstream{file} << "map: {size: [12, 12]}\nfeatures:\n  burst: {area: 20 ft sphere, damage: "
                        << damage << "}\n";
    std::filesystem::last_write_time(file,
                                     std::filesystem::last_write_time(file) - std::chrono::seconds{age});
  };
  write("10", 60);
  Painter painter;
  Workspace workspace{{.file = file}, folder.path, painter, painter};
  workspace.watch_files();
  LabWorker worker;
  const auto report_for = [&](const LabChoices& choices) {
    worker.request(workspace.editor(), choices, 620, 1);
    while (worker.is_busy() && !worker.collect()) std::this_thread::sleep_for(std::chrono::milliseconds{2});
    return worker.page()->report;
  };

  // The file has no SRD, and Fireball is the reference all the same: its mean against +2 is 22.3.
  const auto first = report_for({});
  CHECK(*first->share(first->subjects.front()) == doctest::Approx(10 / 22.3));
  CHECK(worker.page()->picture.width == 620);
  CHECK(report_for({}) == first);

  write("20", 0);
  REQUIRE(workspace.watch_files());
  worker.request(workspace.editor(), {.vary = "radius=5..60"}, 620, 1);  // this is dropped for the next
  const auto edited = report_for({});
  REQUIRE(edited->subjects.size() == 1);
  CHECK(*edited->share(edited->subjects.front()) == doctest::Approx(20 / 22.3));

  CHECK(report_for({.features = "burts"}) == edited);
  CHECK(worker.error().contains("did you mean 'burst'"));
  CHECK(report_for({.features = "burst, shatter", .vary = "radius=5,10; dc=12"})->subjects.size() == 4);
  CHECK(worker.error().empty());

  workspace.editor().tool<CastTool>().aim_shape(ShapeKind::cone);
  const auto held = report_for({.on_map = true});
  CHECK(held->subjects.front().subject.label.ends_with("cone"));
  CHECK(held->fights.size() == 20);
}

}  // namespace
}  // namespace areacast::render
