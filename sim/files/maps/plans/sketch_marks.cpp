#include "sim/files/maps/plans/sketch_marks.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <array>

#include "sim/files/maps/core/map_keys.hpp"
#include "sim/files/yaml/fields.hpp"
#include "sim/files/yaml/measures.hpp"

namespace areacast::maps {
namespace {

constexpr std::array<std::pair<std::string_view, Mark>, 12> usual_marks{{
    {". <\u00A0·", Mark::floor},
    {"#╱╲╳", Mark::rock},
    {"-_─━═┄┅┈┉╌╍╴╶╸╺╼╾", Mark::wall_across},
    {"|│┃║┆┇┊┋╎╏╵╷╹╻╽╿", Mark::wall_down},
    {"+", Mark::cross},
    {"D", Mark::door},
    {"/", Mark::open_door},
    {"$", Mark::secret_door},
    {"=W", Mark::window},
    {"~", Mark::curtain},
    {"O*", Mark::pillar},
    {">", Mark::hole},
}};

constexpr WordTable<Mark> mark_words{"mark",
                                     {
                                         {"floor", Mark::floor},
                                         {"rock", Mark::rock},
                                         {"wall", Mark::wall},
                                         {"door", Mark::door},
                                         {"open_door", Mark::open_door},
                                         {"secret_door", Mark::secret_door},
                                         {"window", Mark::window},
                                         {"curtain", Mark::curtain},
                                         {"pillar", Mark::pillar},
                                         {"hole", Mark::hole},
                                     }};

Meaning read_meaning(const Node& node, const std::string& character, const Scale& scale) {
  if (!node.is_map()) {
    if (const auto* row = mark_words.find(word_form(node.text()))) return {row->value};
    return {Mark::token, {.name = node.text().empty() ? character : node.text()}};
  }
  const Fields fields{node, "a token in a legend", keys::legend_token};
  MapToken token{.name = character};
  if (const auto id = fields["id"]; id && !id->text().empty()) token.name = id->text();
  fields.take_word("size", token.size, keys::size_words);
  fields.take("team", token.team, [](const Node& team) { return team.text(); });
  fields.take("elevation", token.elevation,
              [&](const Node& height) { return read_length(height, scale).steps; });
  fields.take("hidden", token.hidden);
  return {Mark::token, std::move(token)};
}

}  // namespace

std::vector<std::string> characters_of(std::string_view text) {
  std::vector<std::string> characters;
  for (const char byte : text) {
    if (characters.empty() || (byte & 0xC0) != 0x80) characters.emplace_back();
    characters.back() += byte;
  }
  return characters;
}

Legend::Legend(const std::optional<Node>& node, const Scale& scale) {
  if (!node) return;
  for (const auto& [key, value] : node->entries()) {
    if (characters_of(key.text()).size() != 1) {
      key.fail(fmt::format("a legend's key is one character of the sketch, not '{}'", key.text()));
    }
    if (!value.is_null()) own_[key.text()] = read_meaning(value, key.text(), scale);
  }
}

std::optional<Meaning> Legend::operator[](const std::string& character) const {
  if (const auto found = own_.find(character); found != own_.end()) return found->second;
  for (const auto& [characters, mark] : usual_marks) {
    if (characters.contains(character)) return Meaning{mark};
  }
  const UChar32 code = icu::UnicodeString::fromUTF8(character).char32At(0);
  const UBlockCode block = ublock_getCode(code);
  if (block == UBLOCK_BOX_DRAWING) return Meaning{Mark::wall};  // the corners and junctions are left
  if (block == UBLOCK_BLOCK_ELEMENTS) return Meaning{Mark::rock};
  if (character != "@" && u_isalnum(code) == 0) return std::nullopt;
  return Meaning{Mark::token, {.name = character}};
}

}  // namespace areacast::maps
