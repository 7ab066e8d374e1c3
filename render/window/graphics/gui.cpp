#include "render/window/graphics/gui.hpp"

#include <fontconfig/fontconfig.h>

#if __has_include(<backends/imgui_impl_opengl2.h>)
#include <backends/imgui_impl_opengl2.h>
#else
#include <imgui_impl_opengl2.h>
#endif
#if IMGUI_VERSION_NUM < 18700
#include <imgui_freetype.h>
#endif

#include <SFML/Window/Clipboard.hpp>
#include <array>
#include <cstring>
#include <memory>

#include "render/scene/core/theme.hpp"

namespace areacast::render {
namespace {

using Key = sf::Keyboard;

/// The file of the font that the system gives for a name; it is empty if the system has no fonts.
std::string font_file(const char* name) {
  using Pattern = std::unique_ptr<FcPattern, void (*)(FcPattern*)>;
  const Pattern wanted{FcNameParse(reinterpret_cast<const FcChar8*>(name)), FcPatternDestroy};
  FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result{};
  const Pattern found{FcFontMatch(nullptr, wanted.get(), &result), FcPatternDestroy};
  FcChar8* file = nullptr;
  return found && FcPatternGetString(found.get(), FC_FILE, 0, &file) == FcResultMatch
             ? reinterpret_cast<char*>(file)
             : "";
}

void load_font(double density) {
  // Latin, Greek, Cyrillic, punctuation, arrows and signs. Names are set by Pango, in any script.
  static constexpr std::array<ImWchar, 11> ranges{0x20,   0x52F,  0x1E00, 0x1EFF, 0x2010, 0x2044,
                                                  0x2190, 0x2193, 0x2212, 0x2265, 0};
  ImGuiIO& io = ImGui::GetIO();
  const std::string file = font_file("Inter,sans-serif");
  if (file.empty()) return;
  ImFontConfig config;
#if IMGUI_VERSION_NUM < 18700
  config.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
  io.Fonts->FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
#endif
  // From 1.92, ImGui draws its letters at the screen's density by itself.
  const double scale = IMGUI_VERSION_NUM < 19200 ? density : 1;
  io.Fonts->AddFontFromFileTTF(file.c_str(), static_cast<float>(std::round(17 * scale)), &config,
                               ranges.data());
  io.FontGlobalScale = static_cast<float>(1 / scale);
}

void set_theme() {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {12, 10};
  style.FramePadding = {9, 5};
  style.ItemSpacing = {7, 7};
  style.CellPadding = {3, 3};
  style.FrameRounding = style.GrabRounding = 5;
  style.PopupRounding = 8;
  style.WindowBorderSize = 0;
  style.ScrollbarSize = 11;
  style.AntiAliasedLinesUseTex = false;
  const auto paint = [&](Colour colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = gui_colour(colour);
  };
  paint(theme::text, {ImGuiCol_Text});
  paint(theme::quiet, {ImGuiCol_TextDisabled});
  paint(theme::panel, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg});
  paint(Colour::hex(0x232833), {ImGuiCol_PopupBg});
  paint(theme::page, {ImGuiCol_FrameBg, ImGuiCol_FrameBgActive});
  paint(theme::raised, {ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive,
                        ImGuiCol_Separator});
  paint(theme::rule, {ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_Border, ImGuiCol_ScrollbarGrab,
                      ImGuiCol_Header, ImGuiCol_HeaderActive});
  paint(theme::rule.faded(0.6), {ImGuiCol_HeaderHovered});
  paint(theme::accent, {ImGuiCol_CheckMark, ImGuiCol_NavHighlight});
  paint(theme::accent.faded(0.45), {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_TextSelectedBg});
  paint({}, {ImGuiCol_ScrollbarBg});
  paint(theme::page.faded(0.6), {ImGuiCol_ModalWindowDimBg});
}

/// The keys that panels and text fields use.
constexpr std::array<std::pair<ImGuiKey, Key::Key>, 18> gui_keys{{{ImGuiKey_Tab, Key::Tab},
                                                                  {ImGuiKey_LeftArrow, Key::Left},
                                                                  {ImGuiKey_RightArrow, Key::Right},
                                                                  {ImGuiKey_UpArrow, Key::Up},
                                                                  {ImGuiKey_DownArrow, Key::Down},
                                                                  {ImGuiKey_Home, Key::Home},
                                                                  {ImGuiKey_End, Key::End},
                                                                  {ImGuiKey_Delete, Key::Delete},
                                                                  {ImGuiKey_Backspace, Key::Backspace},
                                                                  {ImGuiKey_Space, Key::Space},
                                                                  {ImGuiKey_Enter, Key::Enter},
                                                                  {ImGuiKey_Escape, Key::Escape},
                                                                  {ImGuiKey_A, Key::A},
                                                                  {ImGuiKey_C, Key::C},
                                                                  {ImGuiKey_V, Key::V},
                                                                  {ImGuiKey_X, Key::X},
                                                                  {ImGuiKey_Y, Key::Y},
                                                                  {ImGuiKey_Z, Key::Z}}};

#if IMGUI_VERSION_NUM < 18700
// Input is a table that ImGui reads in each frame.

void set_up_input(ImGuiIO& io) {
  for (const auto& [theirs, ours] : gui_keys) io.KeyMap[theirs] = ours;
  io.KeyMap[ImGuiKey_KeyPadEnter] = Key::Enter;
}
int gui_key(Key::Key key) { return key; }
void move_mouse(ImGuiIO& io, ImVec2 to) { io.MousePos = to; }
void set_button(ImGuiIO& io, sf::Mouse::Button button, bool down) { io.MouseDown[button] = down; }
void turn_wheel(ImGuiIO& io, float notches) { io.MouseWheel += notches; }

void set_key(ImGuiIO& io, Key::Key key, bool down) {
  if (key != Key::Unknown) io.KeysDown[key] = down;
  io.KeyCtrl = io.KeysDown[Key::LControl] || io.KeysDown[Key::RControl];
  io.KeyShift = io.KeysDown[Key::LShift] || io.KeysDown[Key::RShift];
  io.KeyAlt = io.KeysDown[Key::LAlt] || io.KeysDown[Key::RAlt];
}
#else
// Input is a queue of events.

/// Each event has a frame of its own, and has to be seen in that one.
void set_up_input(ImGuiIO& io) { io.ConfigInputTrickleEventQueue = false; }
ImGuiKey gui_key(Key::Key key) {
  for (const auto& [theirs, ours] : gui_keys) {
    if (ours == key) return theirs;
  }
  return ImGuiKey_None;
}
void move_mouse(ImGuiIO& io, ImVec2 to) { io.AddMousePosEvent(to.x, to.y); }
void set_button(ImGuiIO& io, sf::Mouse::Button button, bool down) { io.AddMouseButtonEvent(button, down); }
void turn_wheel(ImGuiIO& io, float notches) { io.AddMouseWheelEvent(0, notches); }

void set_key(ImGuiIO& io, Key::Key key, bool down) {
  io.AddKeyEvent(gui_key(key), down);
  if (key == Key::LControl || key == Key::RControl) io.AddKeyEvent(ImGuiMod_Ctrl, down);
  if (key == Key::LShift || key == Key::RShift) io.AddKeyEvent(ImGuiMod_Shift, down);
  if (key == Key::LAlt || key == Key::RAlt) io.AddKeyEvent(ImGuiMod_Alt, down);
}
#endif

void share_clipboard() {
  ImGuiIO& io = ImGui::GetIO();
  io.SetClipboardTextFn = [](void*, const char* text) {
    sf::Clipboard::setString(sf::String::fromUtf8(text, text + std::strlen(text)));
  };
  io.GetClipboardTextFn = [](void*) {
    static std::string held;
    const sf::String text = sf::Clipboard::getString();
    held.clear();
    sf::Utf32::toUtf8(text.begin(), text.end(), std::back_inserter(held));
    return held.c_str();
  };
}

}  // namespace

Gui::Gui(double density) : density_(density) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  load_font(density);
  set_theme();
  set_up_input(ImGui::GetIO());
  share_clipboard();
  ImGui_ImplOpenGL2_Init();
}

Gui::~Gui() {
  ImGui_ImplOpenGL2_Shutdown();
  ImGui::DestroyContext();
}

void Gui::handle_event(const sf::Event& event, double density) {
  ImGuiIO& io = ImGui::GetIO();
  switch (event.type) {
    case sf::Event::MouseMoved:
      move_mouse(io, gui_point(Pixel{event.mouseMove.x, event.mouseMove.y} / density));
      break;
    case sf::Event::MouseButtonPressed:
    case sf::Event::MouseButtonReleased:
      move_mouse(io, gui_point(Pixel{event.mouseButton.x, event.mouseButton.y} / density));
      set_button(io, event.mouseButton.button, event.type == sf::Event::MouseButtonPressed);
      break;
    case sf::Event::MouseWheelScrolled:
      if (event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel)
        turn_wheel(io, event.mouseWheelScroll.delta);
      break;
    case sf::Event::KeyPressed:
    case sf::Event::KeyReleased: set_key(io, event.key.code, event.type == sf::Event::KeyPressed); break;
    case sf::Event::TextEntered:
      if (event.text.unicode >= ' ' && event.text.unicode != 127) io.AddInputCharacter(event.text.unicode);
      break;
    case sf::Event::LostFocus: io.ClearInputKeys(); break;
    default: break;
  }
}

void Gui::begin_frame(const Pixel& size, double seconds) const {
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = gui_point(size);
  io.DisplayFramebufferScale = gui_point({density_, density_});
  io.DeltaTime = static_cast<float>(std::max(seconds, 1e-4));
  io.KeyRepeatDelay = 0.5F;  // so that one slow frame does not repeat a key
  ImGui_ImplOpenGL2_NewFrame();
  ImGui::NewFrame();
}

void Gui::draw(sf::RenderTarget& target) {
  target.resetGLStates();
  ImGui_ImplOpenGL2_RenderDrawData(ImGui::GetDrawData());
  target.resetGLStates();
}

bool key_pressed(sf::Keyboard::Key key) { return ImGui::IsKeyPressed(gui_key(key)); }

}  // namespace areacast::render
