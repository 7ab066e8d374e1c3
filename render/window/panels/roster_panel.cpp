// The panel on the left: tokens in turn order, lingering areas and the log.
#include <fmt/format.h>
#include <algorithm>

#include "render/scene/sheet.hpp"
#include "render/window/panels/panels.hpp"

namespace areacast::render {
namespace {

constexpr float row_height = 27;

void token_line(Panels& panels, const Stage& stage, TokenId id, std::optional<Amount> initiative) {
  const Token& token = stage.encounter[id];
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float room = ImGui::GetContentRegionAvail().x;
  if (initiative && panels.editor.rolls.can_enter_initiative()) {
    ImGui::PushID(static_cast<int>(id));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {4, 1});
    if (const auto total = panels.number_field("##total", initiative, 26); total && *total) {
      panels.in_editor([id, total](MapEditor& editor) { editor.enter_initiative(id, **total); });
    }
    ImGui::PopStyleVar();
    ImGui::PopID();
    Panels::tooltip("Type a player's own total here");
    ImGui::SetCursorScreenPos({corner.x + 32, corner.y});
  } else if (initiative) {
    const bool acting = stage.encounter.acting() == id;
    if (acting) {
      ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + 24, corner.y + 20},
                                                ImGui::GetColorU32(gui_colour(theme::accent)), 5);
    }
    panels.text_at({{corner.x + 12, corner.y + 10},
                    std::to_string(*initiative),
                    13,
                    acting ? theme::ink : theme::quiet,
                    {0.5, 0.5},
                    acting});
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + 32);
  }
  if (panels.token_row(stage, id, false, room - (initiative ? 92.0F : 60.0F)))
    panels.in_editor([id](MapEditor& editor) { editor.select(id); });
  if (const std::optional<Amount> hp = token.hp()) {
    const Colour colour = *hp == 0 ? theme::quiet : *hp * 2 <= *token.max_hp() ? theme::harm : theme::text;
    panels.text_at({{corner.x + room - 6, corner.y + 10},
                    fmt::format("{}/{}", *hp, *token.max_hp()),
                    13,
                    colour,
                    {1, 0.5}});
  }
}

void token_list(Panels& panels, float most_height) {
  const Stage stage = panels.editor.stage();
  const Encounter& now = panels.editor.document.now();
  std::vector<std::pair<TokenId, std::optional<Amount>>> rows;
  for (const TurnOrder::Place& place : now.order.places) {
    if (now[place.token].present) rows.emplace_back(place.token, place.total);
  }
  for (const TokenId id : now.present()) {
    if (!std::ranges::contains(now.order.places, id, &TurnOrder::Place::token))
      rows.emplace_back(id, std::nullopt);
  }
  if (rows.empty()) {
    Panels::note("There are no tokens yet.");
    if (Panels::toggle("Add tokens", false, -1))
      panels.in_editor([](MapEditor& editor) { editor.use<AddTool>(); });
    return;
  }
  const std::string label =
      now.acting() ? fmt::format("Round {}: next turn###turn", now.order.round) : "Roll initiative###turn";
  if (Panels::toggle(label.c_str(), false, -1)) panels.in_editor(&MapEditor::next_turn);
  Panels::tooltip("Space");
  ImGui::BeginChild("tokens", {0, std::min(most_height, row_height * static_cast<float>(rows.size()) + 4)});
  ImGui::SetCursorPosY(3);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(rows.size()), row_height);
  while (clipper.Step()) {
    for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i)
      token_line(panels, stage, rows[i].first, rows[i].second);
  }
  ImGui::EndChild();
}

void zone_list(Panels& panels) {
  const Encounter& now = panels.editor.document.now();
  if (now.zones.empty()) return;
  Panels::heading("On the map");
  for (const Zone& zone : now.zones) {
    ImGui::PushID(static_cast<int>(zone.casting->id));
    if (ImGui::SmallButton("End")) panels.add_step("end: {" + casting_keys(*zone.casting, now) + "}");
    ImGui::SameLine();
    if (zone.area && zone.casting->feature().moves) {
      if (ImGui::SmallButton("Move"))
        panels.in_editor([zone](MapEditor& editor) { editor.tool<ShiftTool>().pick_up(zone); });
      ImGui::SameLine();
    }
    panels.wrapped_text(casting_text(*zone.casting, now), theme::text, 2, 13);
    ImGui::PopID();
  }
}

/// The latest step is first, and no more is laid out than is needed to scroll on.
void log_list(Panels& panels) {
  Panels::heading("Log");
  ImGui::BeginChild("log", {0, std::max(80.0F, ImGui::GetContentRegionAvail().y)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {7, 2});
  const Document& document = panels.editor.document;
  const auto has_room = [] {
    return ImGui::GetCursorPosY() < ImGui::GetScrollY() + ImGui::GetWindowHeight() + 150;
  };
  const auto line = [&](const std::string& text, Colour colour, bool bold) {
    // A fixed width, so that a scroll bar's coming and going does not lay the text out again.
    if (has_room()) panels.wrapped_text(text, colour, 6, 12.5, bold, ImGui::GetWindowWidth() - 14);
  };
  for (std::size_t step = document.position(); step > 0 && has_room(); --step) {
    const Document::Entry& entry = document.entries()[step - 1];
    if (!entry.say.empty()) line(entry.say, theme::accent, false);
    for (const LogLine& logged : entry.log) {
      line(logged.subject.empty() ? logged.text : logged.subject + ": " + logged.text,
           tone_colour(logged.tone), logged.tone == LogLine::Tone::heading);
    }
    ImGui::Dummy({0, 6});
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

}  // namespace

void roster_panel(Panels& panels, const Frame& frame) {
  Panels::begin("roster", frame);
  token_list(panels, static_cast<float>(frame.size().y()) * 0.45F);
  zone_list(panels);
  log_list(panels);
  ImGui::End();
}

}  // namespace areacast::render
