// The widgets that the panels share.
#include <imgui.h>
#include <imgui_stdlib.h>

#include <bit>
#include <charconv>

#include "render/window/panels/panels.hpp"
#include "sim/files/yaml/measures.hpp"

namespace areacast::render {
namespace {

Pixel cursor() { return {ImGui::GetCursorScreenPos().x, ImGui::GetCursorScreenPos().y}; }

}  // namespace

void Panels::in_editor(std::function<void(MapEditor&)> command) {
  defer([run = std::move(command)](Workspace& changed) { run(changed.editor()); });
}

void Panels::add_step(std::string line) {
  in_editor([added = std::move(line)](MapEditor& edited) { edited.add_step(added); });
}

void Panels::begin(const char* name, const Frame& frame, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(gui_point(frame.low));
  ImGui::SetNextWindowSize(gui_point(frame.size()));
  ImGui::Begin(name, nullptr,
               flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoBackground);
}

void Panels::heading(const char* text) {
  ImGui::Spacing();
  ImGui::TextDisabled("%s", text);
  ImGui::Separator();
}

void Panels::note(const std::string& text, Colour colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, gui_colour(colour));
  ImGui::TextWrapped("%s", text.c_str());
  ImGui::PopStyleColor();
}

void Panels::label(const char* text) {
  ImGui::AlignTextToFramePadding();
  ImGui::TextDisabled("%s", text);
  ImGui::SameLine(94);
  ImGui::SetNextItemWidth(-1);
}

void Panels::same_line_if_fits(const char* button) {
  ImGui::SameLine();
  if (ImGui::CalcTextSize(button, nullptr, true).x + 2 * ImGui::GetStyle().FramePadding.x >
      ImGui::GetContentRegionAvail().x)
    ImGui::NewLine();
}

void Panels::tooltip(const char* text) {
  if (ImGui::IsItemHovered() && !ImGui::IsItemActive()) ImGui::SetTooltip("%s", text);
}

bool Panels::toggle(const char* label, bool on, float width) {
  if (on) {
    for (const ImGuiCol part : {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive}) {
      ImGui::PushStyleColor(part, gui_colour(theme::accent));
    }
    ImGui::PushStyleColor(ImGuiCol_Text, gui_colour(theme::ink));
  }
  const bool clicked = ImGui::Button(label, {width, 0});
  ImGui::PopStyleColor(on ? 4 : 0);
  return clicked;
}

ImTextureID Panels::texture_id(const sf::Texture& texture) {
  // A pointer in older versions of ImGui, and a number in newer ones.
  return std::bit_cast<ImTextureID>(std::uintptr_t{texture.getNativeHandle()});
}

void Panels::text_at(mark::Text text) {
  // White, and tinted as it is drawn, so that one sprite serves for every colour.
  const Colour colour = std::exchange(text.colour, theme::white);
  const TextureAtlas::Sprite& sprite = atlas.sprite(text);
  const Pixel low =
      ((text.at - sprite.size.cwiseProduct(text.anchor)) * atlas.density()).array().round() / atlas.density();
  const double side = atlas.texture().getSize().x;
  ImGui::GetWindowDrawList()->AddImage(
      texture_id(atlas.texture()), gui_point(low), gui_point(low + sprite.source.size() / atlas.density()),
      gui_point(sprite.source.low / side), gui_point(sprite.source.high / side),
      ImGui::GetColorU32(gui_colour(colour)));
}

void Panels::wrapped_text(const std::string& text, Colour colour, int lines, double size, bool bold,
                          double width) {
  mark::Text mark{.at = cursor(),
                  .text = text,
                  .size = size,
                  .colour = theme::white,
                  .bold = bold,
                  .width = width > 0 ? width : std::max(30.0F, std::floor(ImGui::GetContentRegionAvail().x)),
                  .lines = lines};
  ImGui::Dummy(gui_point(atlas.measure(mark)));
  mark.colour = colour;
  if (ImGui::IsItemVisible()) text_at(std::move(mark));
}

bool Panels::token_row(const Stage& stage, TokenId id, bool whole_row, double width) {
  constexpr float height = 20;
  const Token& token = stage.encounter[id];
  const Pixel corner = cursor();
  const double room = width > 0 ? width : ImGui::GetContentRegionAvail().x;
  ImGui::PushID(static_cast<int>(id));
  const bool clicked = ImGui::Selectable("##token", editor.selected == id && width > 0,
                                         whole_row ? ImGuiSelectableFlags_SpanAllColumns : 0, {0, height});
  ImGui::PopID();
  if (ImGui::IsItemHovered()) hovered_row = id;
  if (!ImGui::IsItemVisible()) return clicked;
  const ImVec2 centre = gui_point(corner + Pixel{7, height / 2});
  ImGui::GetWindowDrawList()->AddCircleFilled(centre, 6.5F, ImGui::GetColorU32(gui_colour(theme::quiet)));
  ImGui::GetWindowDrawList()->AddCircleFilled(
      centre, 5.5F, ImGui::GetColorU32(gui_colour(token.is_down() ? theme::page : stage.colour_of(token))));
  text_at({.at = corner + Pixel{20, height / 2},
           .text = token.name(),
           .size = 14,
           .colour = token.is_down() ? theme::quiet : theme::text,
           .anchor = {0, 0.5},
           .width = std::max(30.0, std::floor(room) - 20)});
  return clicked;
}

std::optional<std::string> Panels::field(const char* id, const std::string& value, float width,
                                         const char* hint) {
  std::string text = value;
  ImGui::SetNextItemWidth(width);
  // Typing that comes back to `value` is not reported as a change, so the text is read while the field is
  // active.
  const bool changed = ImGui::InputTextWithHint(id, hint, &text, ImGuiInputTextFlags_AutoSelectAll);
  if (changed || ImGui::IsItemActive() || (ImGui::IsItemDeactivated() && key_pressed(sf::Keyboard::Enter)))
    state.edited = text;
  if (!ImGui::IsItemDeactivatedAfterEdit() || state.edited == value || key_pressed(sf::Keyboard::Escape))
    return std::nullopt;
  return state.edited;
}

std::optional<std::optional<Amount>> Panels::number_field(const char* id, std::optional<Amount> value,
                                                          float width) {
  const std::optional<std::string> typed = field(id, value ? std::to_string(*value) : "", width, "–");
  if (!typed) return std::nullopt;
  const std::size_t start = std::min(typed->size(), typed->find_first_not_of(" +"));
  Amount number = 0;
  const bool read =
      std::from_chars(typed->data() + start, typed->data() + typed->size(), number).ec == std::errc{};
  return std::optional<std::optional<Amount>>{std::in_place, read ? std::optional{number} : std::nullopt};
}

std::optional<Length> Panels::length_field(const char* name, Length value, Coord least) {
  const Scale& scale = editor.shown().map->scale;
  std::optional<Length> result;
  ImGui::PushID(name);
  label(name);
  if (std::optional<std::string> typed = field("##length", scale.text(value), -72)) {
    const std::optional<Quantity> quantity = parse_quantity(*typed);
    if (quantity && quantity->unit.empty() && scale.shown_in == Unit::metres) *typed += " m";
    try {
      result = read_length(Node::scalar(*typed, {}), scale);
    } catch (const InputError& error) {
      in_editor([why = error.message()](MapEditor& edited) { edited.notice = why; });
    }
  }
  for (const auto& [sign, change] : {std::pair{"−", -cell_steps}, {"+", cell_steps}}) {
    ImGui::SameLine(0, 4);
    if (ImGui::Button(sign, {32, 0}) && (value.steps + change >= least || least == 0))
      result = Length{value.steps + change};
  }
  ImGui::PopID();
  return result ? std::optional{std::max(*result, Length{least})} : std::nullopt;
}

}  // namespace areacast::render
