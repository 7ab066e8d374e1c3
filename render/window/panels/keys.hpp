// What the keys do while no field or dialog has them.
#pragma once

#include <SFML/Window/Event.hpp>
#include <span>

namespace areacast::render {

class Workspace;

struct KeyHelp {
  const char* keys;
  const char* action;
};
std::span<const KeyHelp> key_help();

/// Letters begin a search, so every other command is on a sign, a digit or a named key.
void handle_text(Workspace& workspace, char32_t letter);
void handle_key(Workspace& workspace, const sf::Event::KeyEvent& key);

}  // namespace areacast::render
