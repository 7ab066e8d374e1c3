// The designer's lab: what is measured, and the page of results.
#include "render/window/panels/panels.hpp"

namespace areacast::render {
namespace {

constexpr double least_page_width = 600;

void text_choice(Panels& panels, const char* name, std::string& value, float width, const char* hint) {
  ImGui::PushID(name);
  if (std::optional<std::string> typed = panels.field("##text", value, width, hint))
    value = std::move(*typed);
  ImGui::PopID();
}

void choices_form(Panels& panels, LabChoices& choices) {
  Panels::label("Features");
  text_choice(panels, "features", choices.features, -84,
              "the one in hand or the file's own; or shatter, fireball@5");
  ImGui::SameLine();
  if (ImGui::Button("Close", {-1, 0})) panels.state.lab.open = false;
  Panels::label("Vary");
  text_choice(panels, "vary", choices.vary, -84, "nothing; or radius=10..30; damage=6d6,8d6");
  ImGui::SameLine();
  const LabWorker& worker = panels.state.lab.worker;
  ImGui::BeginDisabled(!worker.page() || worker.is_busy() || !worker.error().empty());
  if (ImGui::Button("Export…", {-1, 0}))
    panels.defer([](Workspace& workspace) { workspace.dialog = Dialog::export_lab; });
  ImGui::EndDisabled();
  Panels::label("Against");
  text_choice(panels, "reference", choices.reference, -330, "fireball");
  ImGui::SameLine();
  ImGui::TextDisabled("Save bonus");
  ImGui::SameLine();
  if (const auto bonus = panels.number_field("##bonus", choices.save_bonus, 48); bonus && *bonus)
    choices.save_bonus = std::clamp<Amount>(**bonus, -1000, 1000);
  ImGui::SameLine(0, 16);
  ImGui::Checkbox("Fights on this map", &choices.on_map);
}

void show_page(LabView& lab, double width) {
  const std::shared_ptr<const LabWorker::Page>& page = lab.worker.page();
  if (!page) return Panels::note(lab.worker.is_busy() ? "Measuring…" : "");
  if (std::exchange(lab.uploaded, page) != page) {
    lab.texture.create(static_cast<unsigned>(page->picture.width),
                       static_cast<unsigned>(page->picture.height));
    lab.texture.update(rgba_of(page->picture).data());
    lab.texture.setSmooth(true);
  }
  // A page that is out of date is dimmed.
  const float light = lab.worker.is_busy() || !lab.worker.error().empty() ? 0.55F : 1;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const Pixel size = page->size * std::min(1.0, width / page->size.x());
  ImGui::Dummy(gui_point(size));
  ImGui::GetWindowDrawList()->AddImage(Panels::texture_id(lab.texture), corner,
                                       gui_point(Pixel{corner.x, corner.y} + size), {0, 0}, {1, 1},
                                       ImColor{1.0F, 1.0F, 1.0F, light});
}

}  // namespace

void lab_panel(Panels& panels, const Frame& frame) {
  LabView& lab = panels.state.lab;
  Panels::begin("lab", frame, ImGuiWindowFlags_NoScrollbar);
  choices_form(panels, lab.choices);
  if (!lab.worker.error().empty()) panels.wrapped_text(lab.worker.error(), theme::warning, 3);
  if (const auto& page = lab.worker.page(); page && page->report->lab.map && page->report->fights.empty())
    Panels::note("This map has no room for a fight.", theme::warning);
  ImGui::BeginChild("page", {0, 0}, false, ImGuiWindowFlags_AlwaysVerticalScrollbar);
  const double width = std::floor(ImGui::GetContentRegionAvail().x);
  lab.worker.request(panels.editor, lab.choices, std::max(least_page_width, width), panels.atlas.density());
  show_page(lab, width);
  ImGui::EndChild();
  ImGui::End();
}

}  // namespace areacast::render
