// The odds of each target, and their rolls once the feature is used.
#include <fmt/format.h>

#include "geometry/exposure.hpp"
#include "render/window/panels/panels.hpp"
#include "sim/files/output/log.hpp"

namespace areacast::render {
namespace {

bool begin_table(const char* id, std::initializer_list<std::pair<const char*, float>> columns) {
  if (!ImGui::BeginTable(id, static_cast<int>(columns.size()))) return false;
  for (const auto& [name, width] : columns) {
    ImGui::TableSetupColumn(
        name, width > 0 ? ImGuiTableColumnFlags_WidthFixed : ImGuiTableColumnFlags_WidthStretch, width);
  }
  for (const auto& column : columns) {
    ImGui::TableNextColumn();
    ImGui::TextDisabled("%s", column.first);
  }
  return true;
}

void cell(const std::string& text, Colour colour = theme::text) {
  ImGui::TableNextColumn();
  ImGui::TextColored(gui_colour(colour), "%s", text.c_str());
}

const char* cover_label(Cover cover) {
  switch (cover) {
    case Cover::none: return "–";
    case Cover::half: return "half";
    case Cover::three_quarters: return "3/4";
    case Cover::total: return "total";
  }
  std::unreachable();
}

void toggle_spared(Panels& panels, TokenId id) {
  const FeatureRef& feature = panels.editor.tool<CastTool>().aiming.feature;
  if (!panels.editor.is_using<CastTool>() || !feature || !feature->spares) return;
  panels.in_editor([id](MapEditor& editor) {
    std::vector<TokenId>& spared = editor.tool<CastTool>().aiming.spared;
    if (std::erase(spared, id) == 0) spared.push_back(id);
  });
}

void unharmed_list(Panels& panels, const Stage& stage, const Outcome& outcome) {
  if (!outcome.spared.empty()) Panels::heading("Spared");
  for (const TokenId id : outcome.spared) {
    if (panels.token_row(stage, id, false)) toggle_spared(panels, id);
  }
  if (outcome.shielded.empty() || !outcome.area) return;
  Panels::heading("Shielded");
  const double room = ImGui::GetContentRegionAvail().x;
  for (const TokenId id : outcome.shielded) {
    const Pixel corner{ImGui::GetCursorScreenPos().x, ImGui::GetCursorScreenPos().y};
    panels.token_row(stage, id, false, room * 0.45);
    if (!ImGui::IsItemVisible()) continue;
    if (const auto wall = outcome.area->shield_of(*stage.encounter[id].body)) {
      panels.text_at({.at = corner + Pixel{room, 10},
                      .text = "by " + obstruction_text(*wall, stage.encounter),
                      .size = 13,
                      .colour = theme::safe,
                      .anchor = {1, 0.5},
                      .width = std::floor(room * 0.55)});
    }
  }
}

void enter(Panels& panels, Rolls rolls) {
  panels.in_editor([entered = std::move(rolls)](MapEditor& editor) { editor.enter_rolls(entered); });
}

/// One d20 of a target's row: the die, the total, and the verdict, any of which the GM can set.
struct D20Cells {
  std::optional<Amount> die;
  std::optional<Amount> total;
  bool success;
  const char* verdict;
  Table<TokenId, EnteredRoll> Rolls::* entered;
  Table<TokenId, bool> Rolls::* overruled;
};

void d20_cells(Panels& panels, const Rolls& rolls, TokenId token, const D20Cells& cells, bool harms) {
  for (const bool is_total : {false, true}) {
    ImGui::TableNextColumn();
    const auto typed =
        panels.number_field(is_total ? "##total" : "##die", is_total ? cells.total : cells.die, -1);
    if (!typed) continue;
    Rolls changed = rolls;
    (changed.*cells.overruled).erase(token);
    (changed.*cells.entered).erase(token);
    if (*typed) (changed.*cells.entered)[token] = {**typed, is_total};
    enter(panels, std::move(changed));
  }
  ImGui::TableNextColumn();
  ImGui::PushStyleColor(ImGuiCol_Text, gui_colour(harms ? theme::harm : theme::safe));
  if (ImGui::Button(cells.verdict, {-1, 0})) {
    Rolls changed = rolls;
    (changed.*cells.overruled)[token] = !cells.success;
    enter(panels, std::move(changed));
  }
  ImGui::PopStyleColor();
  Panels::tooltip("Click to overrule");
}

void result_rows(Panels& panels, const Stage& stage, const Rolls& rolls, const Result& result) {
  ImGui::PushID(static_cast<int>(result.token));
  ImGui::TableNextRow();
  ImGui::TableNextColumn();
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + 3);
  panels.token_row(stage, result.token, false);
  if (const auto& attack = result.attack) {
    const char* verdict = attack->critical ? "crit" : attack->hit ? "hit" : "miss";
    ImGui::PushID("attack");
    d20_cells(panels, rolls, result.token,
              {attack->roll, attack->total, attack->hit, verdict, &Rolls::attacks, &Rolls::hit}, attack->hit);
    ImGui::PopID();
  }
  if (result.attack && result.save) {
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
  }
  if (const auto& save = result.save) {
    d20_cells(panels, rolls, result.token,
              {save->roll, save->total, save->success, save->success ? "saves" : "fails", &Rolls::saves,
               &Rolls::saved},
              !save->success);
  }
  ImGui::TableSetColumnIndex(4);
  if (result.healed)
    ImGui::TextColored(gui_colour(theme::healthy), "+%s", std::to_string(*result.healed).c_str());
  if (const auto typed = result.damage ? panels.number_field("##taken", result.damage, -1) : std::nullopt) {
    Rolls changed = rolls;
    changed.taken.erase(result.token);
    if (*typed) changed.taken[result.token] = **typed;
    enter(panels, std::move(changed));
  }
  ImGui::PopID();
}

void healing_field(Panels& panels, const Outcome& outcome, const Rolls& rolls) {
  if (!outcome.casting || !outcome.casting->heal) return;
  Panels::label("Heals");
  if (const auto typed = panels.number_field("##heal", rolls.heal, 56)) {
    Rolls changed = rolls;
    changed.heal = *typed;
    enter(panels, std::move(changed));
  }
}

void damage_fields(Panels& panels, const Outcome& outcome, const Rolls& rolls) {
  const bool several = std::distance(outcome.rolled.begin(), outcome.rolled.end()) > 1;
  for (const auto& [type, amount] : outcome.rolled) {
    ImGui::PushID(type.text().c_str());
    Panels::label("Rolled");
    if (const auto typed = panels.number_field("##damage", amount, 56)) {
      Rolls changed = rolls;
      changed.damage = several ? std::nullopt : *typed;
      changed.damage_by_type.erase(type);
      if (several && *typed) changed.damage_by_type[type] = **typed;
      enter(panels, std::move(changed));
    }
    ImGui::SameLine();
    ImGui::Text("%s damage", type.text().c_str());
    ImGui::PopID();
  }
}

}  // namespace

void odds_panel(Panels& panels, const ShownStep& shown) {
  const Outcome& outcome = shown.played.outcome;
  const Feature& feature = *shown.played.step.use()->feature;
  const Stage stage = panels.editor.stage();
  const std::size_t count = outcome.results.size();
  std::string summary = count == 0 ? "No targets" : fmt::format("{} target{}", count, count == 1 ? "" : "s");
  if (shown.figure) summary += fmt::format(", {} cells", shown.figure->cells.size());
  Panels::heading(summary.c_str());
  const auto friends = std::ranges::count(shown.badges, Badge::Kind::friend_hit, &Badge::kind);
  if (friends > 0) {
    Panels::note(fmt::format("It catches {} {}.{}", friends, friends == 1 ? "ally" : "allies",
                             feature.spares ? " Click a row to spare one." : ""),
                 theme::warning);
  }
  if (count > 0 &&
      begin_table(
          "odds",
          {{"", 0}, {"cover", 42}, {feature.attack ? "hit" : "fails", 42}, {"mean", 40}, {"drops", 42}})) {
    for (std::size_t i = 0; i < count; ++i) {
      const Odds& odds = shown.odds[i];
      ImGui::TableNextColumn();
      if (panels.token_row(stage, outcome.results[i].token, true))
        toggle_spared(panels, outcome.results[i].token);
      if (!ImGui::IsItemVisible()) {
        ImGui::TableSetColumnIndex(4);
        continue;
      }
      Colour colour = stage.encounter[outcome.results[i].token].is_down() ? theme::quiet : theme::text;
      if (shown.badges[i].kind == Badge::Kind::friend_hit) colour = theme::warning;
      cell(cover_label(outcome.results[i].cover), colour);
      if (strikes_later(feature, outcome.results[i].sub_area)) {
        for (const char* text : {"–", "later", "–"}) cell(text, theme::quiet);
        continue;
      }
      cell(feature.save || feature.attack ? percent(odds.fail_chance) : "–", colour);
      cell(feature.damage.empty() ? "–" : fmt::format("{:.1f}", odds.damage.mean()), colour);
      cell(feature.damage.empty() ? "–" : percent(odds.drop_chance), colour);
    }
    ImGui::EndTable();
  }
  unharmed_list(panels, stage, outcome);
}

void rolls_panel(Panels& panels, const ShownStep& shown, const RolledUse& use) {
  const Outcome& outcome = shown.played.outcome;
  const Stage stage = panels.editor.stage();
  panels.wrapped_text(use.title, theme::accent, 2, 19, true);
  if (use.pending) {
    if (Panels::toggle("Apply (Enter)", true)) panels.in_editor(&MapEditor::confirm);
    ImGui::SameLine();
    if (ImGui::Button("Drop (Esc)")) panels.in_editor(&MapEditor::cancel);
  } else {
    Panels::note("Applied. Type the table's own dice over any number, or click a verdict to overrule it.");
  }
  if (!shown.refusal.empty()) panels.wrapped_text(shown.refusal, theme::warning, 5);
  damage_fields(panels, outcome, use.rolls);
  healing_field(panels, outcome, use.rolls);
  const auto saved =
      std::ranges::find_if(outcome.results, [](const Result& result) { return result.save.has_value(); });
  const std::string against =
      saved == outcome.results.end()
          ? ""
          : fmt::format("{} DC {}", display_name(saved->save->ability.text()), saved->save->dc);
  if (outcome.results.empty()) {
    Panels::note("It takes nobody.");
  } else if (begin_table("rolls",
                         {{against.c_str(), 0}, {"d20", 38}, {"total", 38}, {"", 54}, {"takes", 44}})) {
    for (const Result& result : outcome.results) result_rows(panels, stage, use.rolls, result);
    ImGui::EndTable();
  }
  unharmed_list(panels, stage, outcome);
}

}  // namespace areacast::render
