// The cast tool's panel: the feature or shape that is aimed, and its settings.
#include "render/window/panels/panels.hpp"

namespace areacast::render {
namespace {

void change_aim(Panels& panels, std::function<void(Aiming&)> change) {
  panels.in_editor([run = std::move(change)](MapEditor& editor) { run(editor.tool<CastTool>().aiming); });
}

void bare_size(Panels& panels, const char* name, Length AreaSpec::* member) {
  if (const auto length = panels.length_field(name, panels.editor.tool<CastTool>().aiming.bare.*member, 1)) {
    change_aim(panels, [member, length](Aiming& aiming) { aiming.bare.*member = *length; });
  }
}

void bare_damage_fields(Panels& panels, const Aiming& aiming) {
  Panels::label("Damage");
  if (const auto damage = panels.field("##damage", aiming.damage, -1, "none, or as in 3d6 fire")) {
    change_aim(panels, [damage](Aiming& changed) { changed.damage = *damage; });
  }
  Panels::label("Save");
  ImGui::SetNextItemWidth(aiming.save.empty() ? -1.0F : -76.0F);
  const auto title = [](const std::string& ability) {
    return ability.empty() ? "none" : display_name(ability) + " for half";
  };
  if (ImGui::BeginCombo("##save", title(aiming.save).c_str())) {
    const auto choice = [&](const char* ability) {
      if (ImGui::Selectable(title(ability).c_str()))
        change_aim(panels, [ability](Aiming& changed) { changed.save = ability; });
    };
    choice("");
    for (const char* ability : ability_words) choice(ability);
    ImGui::EndCombo();
  }
  if (aiming.save.empty()) return;
  ImGui::SameLine();
  ImGui::TextDisabled("DC");
  ImGui::SameLine();
  if (const auto dc = panels.number_field("##dc", aiming.dc, -1); dc && *dc)
    change_aim(panels, [dc](Aiming& changed) { changed.dc = **dc; });
}

void feature_choices(Panels& panels, const Aiming& aiming) {
  const Feature& feature = *aiming.feature;
  if (feature.level > 0 && feature.level < 9 && feature.type == FeatureType::spell) {
    auto level = static_cast<int>(aiming.level.value_or(*feature.level));
    Panels::label("Slot level");
    if (ImGui::SliderInt("##level", &level, static_cast<int>(*feature.level), 9, "%d",
                         ImGuiSliderFlags_NoInput)) {
      change_aim(panels, [level](Aiming& changed) { changed.level = level; });
    }
  }
  if (feature.attack && panels.editor.selected) {
    constexpr std::array<Labelled<Advantage>, 3> choices{{{Advantage::none, "as the rules have it"},
                                                          {Advantage::advantage, "with advantage"},
                                                          {Advantage::disadvantage, "with disadvantage"}}};
    Panels::label("Attack");
    if (const auto advantage = combo("##advantage", aiming.advantage, choices))
      change_aim(panels, [advantage](Aiming& changed) { changed.advantage = *advantage; });
  }
  if (aiming.option.empty()) return;
  Panels::label("Option");
  if (!ImGui::BeginCombo("##option", display_name(aiming.option.text()).c_str())) return;
  for (const Word option : feature.options.front()) {
    if (ImGui::Selectable(display_name(option.text()).c_str()))
      change_aim(panels, [option](Aiming& changed) { changed.option = option; });
  }
  ImGui::EndCombo();
}

void orientation_fields(Panels& panels, const Aiming& aiming) {
  const bool from_self = aiming.is_from_self(panels.editor.selected.has_value());
  if (!from_self && aiming.area()->shape != ShapeKind::aura) {
    if (const auto height = panels.length_field("Raised", {aiming.raise}, 0)) {
      change_aim(panels, [height](Aiming& changed) { changed.raise = height->steps; });
    }
  }
  if (int heading = aiming.heading.value_or(0);
      !from_self && (aiming.area()->shape == ShapeKind::cube || aiming.has_direction() ||
                     (aiming.area()->form && !aiming.area()->form->is_round()))) {
    Panels::label("Turned");
    if (ImGui::SliderInt("##turn", &heading, 0, 359, "%d°", ImGuiSliderFlags_AlwaysClamp))
      change_aim(panels, [heading](Aiming& changed) { changed.heading = heading; });
  }
  if (int tilt = aiming.tilt; aiming.area()->tilts()) {
    Panels::label("Tilted");
    if (ImGui::SliderInt("##tilt", &tilt, -90, 90, "%d°", ImGuiSliderFlags_AlwaysClamp))
      change_aim(panels, [tilt](Aiming& changed) { changed.tilt = tilt; });
  }
}

void layer_slider(Panels& panels, const ShownStep& shown) {
  const Box bounds = bounds_of(shown.played.outcome.area->area().shape);
  const Scale& scale = panels.editor.shown().map->scale;
  int layer = shown.layer.index;
  const std::string heights =
      scale.text({layer * cell_steps}) + " to " + scale.text({(layer + 1) * cell_steps});
  Panels::label("Layer");
  if (ImGui::SliderInt("##layer", &layer, 0, std::max({1, layer, Layer::holding(bounds.high.z()).index}),
                       heights.c_str(), ImGuiSliderFlags_NoInput)) {
    panels.in_editor([layer](MapEditor& editor) { editor.tool<CastTool>().layer = Layer{layer}; });
  }
  Panels::tooltip("The height whose cells are lit on the map");
}

}  // namespace

void aiming_panel(Panels& panels) {
  const MapEditor& editor = panels.editor;
  const Aiming& aiming = editor.tool<CastTool>().aiming;
  const Scale& scale = editor.shown().map->scale;
  panels.wrapped_text(aiming.title(scale), theme::accent, 2, 19, true);
  panels.wrapped_text(editor.selected ? "by " + editor.shown()[*editor.selected].name() : "with no user");
  if (aiming.feature) {
    panels.wrapped_text(feature_summary(*aiming.feature, scale), theme::quiet, 4, 13);
    if (!aiming.feature->note.empty()) panels.wrapped_text(aiming.feature->note, theme::quiet, 4, 13);
    feature_choices(panels, aiming);
  } else {
    const ShapeKind shape = aiming.bare.shape;
    bare_size(panels,
              aiming.has_direction()     ? "Length"
              : shape == ShapeKind::cube ? "Size"
                                         : "Radius",
              &AreaSpec::size);
    if (shape == ShapeKind::line) bare_size(panels, "Width", &AreaSpec::width);
    if (shape == ShapeKind::cylinder) bare_size(panels, "Height", &AreaSpec::height);
    bare_damage_fields(panels, aiming);
  }
  if (aiming.area() != nullptr && !aiming.is_wall() && !editor.tool<CastTool>().is_at_best_place())
    orientation_fields(panels, aiming);
  if (editor.shown_step() != nullptr && editor.shown_step()->figure)
    layer_slider(panels, *editor.shown_step());
  if (aiming.area() != nullptr && Panels::toggle("Find the best place (0)", false, -1))
    panels.in_editor([](MapEditor& edited) { edited.tool<CastTool>().find_best_place(); });
  if (bool force = aiming.force;
      aiming.feature && ImGui::Checkbox("Allow it whatever the range or cost", &force)) {
    change_aim(panels, [force](Aiming& changed) { changed.force = force; });
  }
}

}  // namespace areacast::render
