// The selected token's panel.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "render/scene/sheet.hpp"
#include "render/window/panels/panels.hpp"

namespace areacast::render {
namespace {

void set_token(Panels& panels, TokenId id, const std::string& keys) {
  panels.add_step(fmt::format("set: {{token: {}, {}}}", token_yaml(id, panels.editor.document.now()), keys));
}

void hit_point_fields(Panels& panels, TokenId id, const Token& token) {
  const std::string who = token_yaml(id, panels.editor.document.now());
  Panels::label("Hit points");
  if (const auto hp = panels.number_field("##hp", token.hp(), 56); hp && *hp)
    set_token(panels, id, fmt::format("hp: {}", **hp));
  ImGui::SameLine();
  ImGui::TextDisabled("of");
  ImGui::SameLine();
  if (const auto most = panels.number_field("##most", token.max_hp(), 56); most && *most)
    set_token(panels, id, fmt::format("max_hp: {}", **most));
  if (token.temp_hp > 0) {
    ImGui::SameLine();
    ImGui::Text("+%s", std::to_string(token.temp_hp).c_str());
  }
  Panels::label("");
  if (const auto amount = panels.field("##damage", "", 130, "damage: 2d6 fire")) {
    panels.add_step(fmt::format("damage: {{token: {}, amount: {}}}", who, yaml_scalar(*amount)));
  }
  ImGui::SameLine();
  if (const auto amount = panels.field("##heal", "", -1, "heal: 7"))
    panels.add_step(fmt::format("heal: {{token: {}, amount: {}}}", who, yaml_scalar(*amount)));
}

void feature_buttons(Panels& panels, const Token& token) {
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
      Panels::same_line_if_fits(label.c_str());
    }
    if (ImGui::Button(label.c_str()))
      panels.in_editor([feature](MapEditor& editor) { editor.tool<CastTool>().aim_feature(feature); });
    if (ImGui::IsItemHovered())
      Panels::tooltip(feature_summary(*feature, panels.editor.shown().map->scale).c_str());
  }
}

void conditions_combo(Panels& panels, TokenId id, const Token& token) {
  const auto flip = [&](Condition condition) {
    std::vector<std::string> words;
    for (const Condition held : token.conditions) {
      if (held != condition) words.push_back(yaml_scalar(held.text()));
    }
    if (!std::ranges::contains(token.conditions, condition)) words.push_back(yaml_scalar(condition.text()));
    set_token(panels, id, fmt::format("conditions: [{}]", fmt::join(words, ", ")));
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

void effect_list(Panels& panels, TokenId id, const Token& token) {
  const Encounter& now = panels.editor.document.now();
  if (!token.effects.empty()) Panels::heading("Effects");
  for (const Effect& effect : token.effects) {
    const Casting& casting = *effect.casting;
    const std::string keys =
        fmt::format("{{token: {}, {}}}", token_yaml(id, now), casting_keys(casting, now));
    ImGui::PushID(static_cast<int>(casting.id));
    if (ImGui::SmallButton("End")) panels.add_step("end: " + keys);
    ImGui::SameLine();
    if (!effect.applies) {
      if (ImGui::SmallButton("Prefer")) panels.add_step("prefer: " + keys);
      ImGui::SameLine();
    }
    panels.wrapped_text(casting_text(casting, now) + (casting.by ? ", from " + now[*casting.by].name() : "") +
                            (effect.applies ? "" : " (a stronger one applies)"),
                        effect.applies ? theme::text : theme::quiet, 3, 13);
    ImGui::PopID();
  }
}

void edit_fields(Panels& panels, TokenId id, const Token& token) {
  const Character& character = *token.character;
  Panels::heading("Edit");
  Panels::label("Name");
  if (const auto name = panels.field("##name", token.name(), -1))
    set_token(panels, id, "name: " + yaml_scalar(*name));
  Panels::label("Team");
  if (const auto team = panels.field("##team", character.team.text(), -1, "none"))
    set_token(panels, id, "team: " + yaml_scalar(*team));
  Panels::label("Size");
  std::array<Labelled<Size>, token_sizes.size()> sizes{};
  std::ranges::transform(token_sizes, sizes.begin(),
                         [](Size size) { return Labelled{size, size_word(size)}; });
  if (const auto size = combo("##size", character.size, sizes))
    set_token(panels, id, fmt::format("size: {}", size_word(*size)));
  if (const auto height = panels.length_field("Elevation", {token.body->elevation()}, 0)) {
    panels.in_editor([height](MapEditor& editor) { set_selected_elevation(editor, height->steps); });
  }
  Panels::label("Armour");
  if (const auto ac = panels.number_field("##ac", token.profile->find(stats::named().ac), 56); ac && *ac) {
    set_token(panels, id, fmt::format("stats: {{ac: {}}}", **ac));
  }
  ImGui::SameLine();
  if (bool hidden = character.hidden; ImGui::Checkbox("Hide from players", &hidden))
    set_token(panels, id, fmt::format("hidden: {}", hidden));

  ImGui::TextDisabled("Saving throws");
  if (ImGui::BeginTable("saves", 6, ImGuiTableFlags_SizingStretchSame)) {
    for (const char* ability : ability_words) {
      ImGui::TableNextColumn();
      ImGui::TextDisabled("%s", display_name(ability).c_str());
    }
    for (const char* ability : ability_words) {
      ImGui::TableNextColumn();
      const Amount bonus = character.saves.get(Stat{ability}).value_or((*token.profile)[Stat{ability}]);
      if (const auto typed = panels.number_field(fmt::format("##{}", ability).c_str(), bonus, -1);
          typed && *typed) {
        set_token(panels, id, fmt::format("saves: {{{}: {}}}", ability, **typed));
      }
    }
    ImGui::EndTable();
  }
  if (ImGui::Button("Duplicate")) panels.in_editor(duplicate_selected);
  ImGui::SameLine();
  if (ImGui::Button("Remove")) panels.in_editor(remove_selected);
}

}  // namespace

void token_panel(Panels& panels, TokenId id) {
  const Token& token = panels.editor.document.now()[id];
  ImGui::PushID(static_cast<int>(id));
  panels.wrapped_text(token.name(), theme::accent, 2, 19, true);
  hit_point_fields(panels, id, token);
  conditions_combo(panels, id, token);
  feature_buttons(panels, token);
  effect_list(panels, id, token);
  edit_fields(panels, id, token);
  ImGui::PopID();
}

}  // namespace areacast::render
