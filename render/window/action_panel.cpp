// The panel on the right: the tool in hand, or else the selected token.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "render/scene/sheet.hpp"
#include "render/window/panels.hpp"
#include "render/window/tools/phrases.hpp"

namespace areacast::render {
namespace {

constexpr std::array ability_words{"str", "dex", "con", "int", "wis", "cha"};

void set(Panels& panels, TokenId id, const std::string& keys) {
  panels.act(fmt::format("set: {{token: {}, {}}}", token_phrase(id, panels.editor.document.now()), keys));
}

void hit_points(Panels& panels, TokenId id, const Token& token) {
  const std::string who = token_phrase(id, panels.editor.document.now());
  Panels::label("Hit points");
  if (const auto hp = panels.number_field("##hp", token.hp(), 56); hp && *hp)
    set(panels, id, fmt::format("hp: {}", **hp));
  ImGui::SameLine();
  ImGui::TextDisabled("of");
  ImGui::SameLine();
  if (const auto most = panels.number_field("##most", token.max_hp(), 56); most && *most)
    set(panels, id, fmt::format("max_hp: {}", **most));
  if (token.temp_hp > 0) {
    ImGui::SameLine();
    ImGui::Text("+%s", std::to_string(token.temp_hp).c_str());
  }
  Panels::label("");
  if (const auto amount = panels.field("##damage", "", 130, "damage: 2d6 fire")) {
    panels.act(fmt::format("damage: {{token: {}, amount: {}}}", who, yaml_scalar(*amount)));
  }
  ImGui::SameLine();
  if (const auto amount = panels.field("##heal", "", -1, "heal: 7"))
    panels.act(fmt::format("heal: {{token: {}, amount: {}}}", who, yaml_scalar(*amount)));
}

void features(Panels& panels, const Token& token) {
  bool first = true;
  for (const OwnedFeature& owned : token.character->features) {
    const FeatureRef& feature = owned.feature();
    if (feature->is_passive()) continue;
    const std::optional<Amount> left = token.uses_left(owned);
    const std::string label =
        feature->title + (left ? fmt::format(" ({})", *left) : "") + "##" + feature->name.text();
    if (std::exchange(first, false)) {
      Panels::heading("Features");
    } else {
      Panels::flow_on(label.c_str());
    }
    if (ImGui::Button(label.c_str()))
      panels.in_editor([feature](MapEditor& editor) { editor.take_feature(feature); });
    if (ImGui::IsItemHovered())
      Panels::tip(feature_summary(*feature, panels.editor.shown().map->scale).c_str());
  }
}

void conditions(Panels& panels, TokenId id, const Token& token) {
  const auto flip = [&](Condition condition) {
    std::vector<std::string> words;
    for (const Condition held : token.conditions) {
      if (held != condition) words.push_back(yaml_scalar(held.text()));
    }
    if (!std::ranges::contains(token.conditions, condition)) words.push_back(yaml_scalar(condition.text()));
    set(panels, id, fmt::format("conditions: [{}]", fmt::join(words, ", ")));
  };
  std::vector<std::string> now;
  for (const Condition condition : token.profile->traits.conditions) now.push_back(condition.text());
  Panels::label("Conditions");
  if (!ImGui::BeginCombo("##conditions",
                         now.empty() ? "none" : fmt::format("{}", fmt::join(now, ", ")).c_str(),
                         ImGuiComboFlags_HeightLarge))
    return;
  std::vector<Condition> all = token.conditions;
  for (const auto& row : panels.editor.document.now().rules->conditions) add_once(all, row.first);
  for (const Condition condition : all) {
    if (ImGui::MenuItem(condition.text().c_str(), nullptr,
                        std::ranges::contains(token.conditions, condition)))
      flip(condition);
  }
  ImGui::EndCombo();
}

void effects(Panels& panels, TokenId id, const Token& token) {
  const Encounter& now = panels.editor.document.now();
  if (!token.effects.empty()) Panels::heading("Effects");
  for (const Effect& effect : token.effects) {
    const Casting& casting = *effect.casting;
    const std::string keys =
        fmt::format("{{token: {}, {}}}", token_phrase(id, now), casting_keys(casting, now));
    ImGui::PushID(static_cast<int>(casting.id));
    if (ImGui::SmallButton("End")) panels.act("end: " + keys);
    ImGui::SameLine();
    if (!effect.applies) {
      if (ImGui::SmallButton("Prefer")) panels.act("prefer: " + keys);
      ImGui::SameLine();
    }
    panels.words(casting_text(casting, now) + (casting.by ? ", from " + now[*casting.by].name() : "") +
                     (effect.applies ? "" : " (a stronger one applies)"),
                 effect.applies ? theme::text : theme::quiet, 3, 13);
    ImGui::PopID();
  }
}

void description(Panels& panels, TokenId id, const Token& token) {
  const Character& character = *token.character;
  Panels::heading("Edit");
  Panels::label("Name");
  if (const auto name = panels.field("##name", token.name(), -1))
    set(panels, id, "name: " + yaml_scalar(*name));
  Panels::label("Team");
  if (const auto team = panels.field("##team", character.team.text(), -1, "none"))
    set(panels, id, "team: " + yaml_scalar(*team));
  int size = static_cast<int>(character.size);
  Panels::label("Size");
  std::array<const char*, static_cast<std::size_t>(Size::gargantuan) + 1> sizes{};
  for (std::size_t i = 0; i < sizes.size(); ++i) sizes[i] = size_word(static_cast<Size>(i));
  if (ImGui::Combo("##size", &size, sizes.data(), static_cast<int>(sizes.size()))) {
    set(panels, id, fmt::format("size: {}", size_word(static_cast<Size>(size))));
  }
  if (const auto height = panels.length_field("Elevation", {token.body->elevation()}, 0)) {
    panels.in_editor([height](MapEditor& editor) { editor.lift_to(height->steps); });
  }
  Panels::label("Armour");
  if (const auto ac = panels.number_field("##ac", token.profile->find(stats::named().ac), 56); ac && *ac) {
    set(panels, id, fmt::format("stats: {{ac: {}}}", **ac));
  }
  ImGui::SameLine();
  if (bool hidden = character.hidden; ImGui::Checkbox("Hide from players", &hidden))
    set(panels, id, fmt::format("hidden: {}", hidden));

  ImGui::TextDisabled("Saving throws");
  if (ImGui::BeginTable("saves", 6, ImGuiTableFlags_SizingStretchSame)) {
    for (const char* ability : ability_words) {
      ImGui::TableNextColumn();
      ImGui::TextDisabled("%s", captioned(ability).c_str());
    }
    for (const char* ability : ability_words) {
      ImGui::TableNextColumn();
      const Amount bonus = character.saves.get(Stat{ability}).value_or((*token.profile)[Stat{ability}]);
      if (const auto typed = panels.number_field(fmt::format("##{}", ability).c_str(), bonus, -1);
          typed && *typed) {
        set(panels, id, fmt::format("saves: {{{}: {}}}", ability, **typed));
      }
    }
    ImGui::EndTable();
  }
  if (ImGui::Button("Duplicate")) panels.in_editor(&MapEditor::duplicate);
  ImGui::SameLine();
  if (ImGui::Button("Remove")) panels.in_editor(&MapEditor::remove);
}

void adding_panel(Panels& panels) {
  const MapEditor& editor = panels.editor;
  panels.words("Add: " + (editor.creature.empty() ? "a plain token" : captioned(editor.creature)),
               theme::accent, 2, 19, true);
  std::vector<std::string> teams{"party", "monsters"};
  for (const Team team : teams_of(editor.document.now())) {
    if (!team.empty()) add_once(teams, team.text());
  }
  Panels::label("Team");
  for (const std::string& team : teams) {
    if (team != teams.front()) Panels::flow_on(team.c_str());
    if (Panels::toggle(team.c_str(), editor.team == team))
      panels.in_editor([team](MapEditor& open) { open.team = team; });
  }
  Panels::heading("Creatures (type to search)");
  ImGui::BeginChild("creatures");
  std::vector<std::string> names = editor.document.library().names(Library::Category::creatures);
  names.insert(names.begin(), "");
  for (const std::string& name : names) {
    if (ImGui::Selectable(name.empty() ? "A plain token" : captioned(name).c_str(),
                          name == editor.creature)) {
      panels.in_editor([name](MapEditor& open) { open.creature = name; });
    }
  }
  ImGui::EndChild();
}

void drawing_panel(Panels& panels) {
  constexpr std::array names{"Wall", "Door", "Window", "Curtain", "Solid", "Half cover"};
  panels.words("Draw", theme::accent, 1, 19, true);
  for (std::size_t i = 0; i < names.size(); ++i) {
    const auto building = static_cast<WallKind>(i);
    if (i % 3 != 0) ImGui::SameLine();
    if (Panels::toggle(names[i], panels.editor.building == building, 98))
      panels.in_editor([building](MapEditor& editor) { editor.building = building; });
  }
  if (const auto height = panels.length_field("Height", panels.editor.building_height, 0)) {
    panels.in_editor([height](MapEditor& editor) { editor.building_height = *height; });
  }
  Panels::note("A height of 0 goes all the way up. Ends snap to nearby walls, so joints do not leak.");
}

void aligning_panel(Panels& panels) {
  panels.words("Line up the grid", theme::accent, 1, 19, true);
  Panels::note(
      "Zoom in, and drag over a square block of the image's own cells. A larger block gives a truer grid.",
      theme::text);
  int cells = panels.editor.cells_dragged;
  Panels::label("Block");
  if (ImGui::SliderInt("##cells", &cells, 1, 20, "%d cells a side", ImGuiSliderFlags_AlwaysClamp)) {
    panels.in_editor([cells](MapEditor& editor) { editor.cells_dragged = cells; });
  }
  if (Panels::toggle("The grid fits", true, -1))
    panels.in_editor([](MapEditor& editor) { editor.take_tool(Tool::select); });
}

void last_step_panel(Panels& panels, const ShownStep& showing) {
  const Document& document = panels.editor.document;
  const std::vector<LogLine>& log = document.entries()[document.position() - 1].log;
  for (const LogLine& line : log) {
    const bool heads = line.tone == LogLine::Tone::heading;
    if (!heads && !showing.odds.empty()) break;
    if (!line.subject.empty()) panels.words(line.subject, theme::text, 1, 14, true);
    if (!line.subject.empty()) ImGui::SetCursorPosY(ImGui::GetCursorPosY() - 6);
    panels.words(line.text, heads ? theme::accent : tone_colour(line.tone), 6, heads ? 16 : 13, heads);
  }
  if (!showing.odds.empty()) odds_panel(panels, showing);
}

bool has_dice(const Outcome& outcome) {
  return std::ranges::any_of(outcome.results, [](const Result& result) {
    return result.attack || result.save || result.damage || result.healed;
  });
}

void welcome_panel(Panels& panels) {
  panels.words("To cast a spell", theme::accent, 1, 19, true);
  for (const char* step : {"1.  Click who casts it.", "2.  Type a few letters of its name, and Enter.",
                           "3.  Click where it goes."}) {
    Panels::note(step, theme::text);
  }
  ImGui::Spacing();
  Panels::note(
      "Keys 1 to 6 give a bare shape. The wheel zooms, and dragging the floor pans. Ctrl+Z undoes anything.");
  if (ImGui::Button("Open your own map…")) panels.later([](Workspace& open) { open.dialog = Dialog::open; });
  ImGui::SameLine();
  if (ImGui::Button("All the keys")) panels.later([](Workspace& open) { open.dialog = Dialog::keys; });
}

}  // namespace

void token_panel(Panels& panels, TokenId id) {
  const Token& token = panels.editor.document.now()[id];
  ImGui::PushID(static_cast<int>(id));
  panels.words(token.name(), theme::accent, 2, 19, true);
  hit_points(panels, id, token);
  conditions(panels, id, token);
  features(panels, token);
  effects(panels, id, token);
  description(panels, id, token);
  ImGui::PopID();
}

void action_panel(Panels& panels, const Frame& frame) {
  const MapEditor& editor = panels.editor;
  const ShownStep* showing = editor.showing();
  Panels::begin("action", frame);
  if (editor.tool() == Tool::cast) {
    aiming_panel(panels);
    if (showing != nullptr && showing->refusal.empty()) odds_panel(panels, *showing);
    if (showing != nullptr && !showing->refusal.empty()) panels.words(showing->refusal, theme::warning, 5);
  } else if (editor.tool() == Tool::add) {
    adding_panel(panels);
  } else if (editor.tool() == Tool::draw) {
    drawing_panel(panels);
  } else if (editor.tool() == Tool::align) {
    aligning_panel(panels);
  } else if (showing != nullptr && editor.resolution() != nullptr &&
             (editor.resolution()->pending || has_dice(showing->played.outcome))) {
    rolls_panel(panels, *showing, *editor.resolution());
  } else if (showing != nullptr && showing->played.step.use() != nullptr) {
    last_step_panel(panels, *showing);
    if (!editor.document.can_undo() && !editor.selected) {
      ImGui::Separator();
      welcome_panel(panels);
    }
  } else if (editor.selected) {
    token_panel(panels, *editor.selected);
  } else {
    welcome_panel(panels);
  }
  ImGui::End();
}

}  // namespace areacast::render
