// What lies over the map: the search palette, and the banner for an error in the file.
#include "render/window/panels/panels.hpp"

namespace areacast::render {
namespace {

void palette_window(Panels& panels, const Palette& palette, const Frame& map) {
  const double width = std::min(480.0, map.size().x() - 16);
  ImGui::SetNextWindowPos(gui_point({map.middle().x() - width / 2, map.low.y() + 12}));
  ImGui::SetNextWindowSize(
      gui_point({width, 54 + 45.0 * static_cast<double>(std::max<std::size_t>(1, palette.choices.size()))}));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 8);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::Begin("palette", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
  panels.wrapped_text(palette.query.empty() ? "Type a name…" : palette.query + "|",
                      palette.query.empty() ? theme::quiet : theme::accent, 1, 17);
  ImGui::Separator();
  if (palette.choices.empty()) Panels::note("Nothing has that name. The SRD comes with 'include: [srd]'.");
  for (std::size_t i = 0; i < palette.choices.size(); ++i) {
    const Palette::Choice& choice = palette.choices[i];
    const Pixel corner{ImGui::GetCursorScreenPos().x, ImGui::GetCursorScreenPos().y};
    ImGui::PushID(static_cast<int>(i));
    if (ImGui::Selectable("##choice", i == palette.chosen, 0, {0, 38}))
      panels.defer([i](Workspace& workspace) { workspace.choose(i); });
    ImGui::PopID();
    panels.text_at({.at = corner + Pixel{0, choice.summary.empty() ? 10 : 2},
                    .text = choice.title,
                    .size = 14,
                    .colour = theme::text,
                    .bold = true,
                    .width = width - 24});
    panels.text_at({.at = corner + Pixel{0, 21},
                    .text = choice.summary,
                    .size = 12,
                    .colour = theme::quiet,
                    .width = width - 24});
  }
  ImGui::End();
  ImGui::PopStyleVar(2);
}

}  // namespace

void map_notices(Panels& panels, const Frame& map) {
  if (panels.workspace.palette) palette_window(panels, *panels.workspace.palette, map);
  const std::optional<std::string>& error = panels.editor.document.file_error();
  if (!error) return;
  ImGui::SetNextWindowPos(gui_point({map.low.x(), map.high.y()}), 0, {0, 1});
  ImGui::SetNextWindowSize(gui_point({map.size().x(), 0}));
  ImGui::PushStyleColor(ImGuiCol_WindowBg, gui_colour(theme::warning));
  ImGui::Begin("file error", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
  panels.wrapped_text("The file has an error, so this is its last good state.", theme::ink, 1, 14, true);
  panels.wrapped_text(*error, theme::ink, 4);
  ImGui::End();
  ImGui::PopStyleColor();
}

}  // namespace areacast::render
