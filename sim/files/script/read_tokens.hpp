// One entry of `tokens`, which may stand for several.
#pragma once

#include "sim/files/maps/read_map.hpp"
#include "sim/files/script/references.hpp"

namespace areacast {

inline constexpr std::size_t token_limit = 20'000;

/// Fails at `node` if `count` is more than `token_limit`.
void check_token_count(const Node& node, std::size_t count);

/// Checks that the tokens are legal builds and have room. An entry with the id of a token in `on_map` starts
/// from that token.
step::Add read_tokens(const Node& node, const References& names, std::span<const MapToken> on_map = {});

/// A creature of a library, as a token that stands nowhere.
Token read_creature(const Node& definition, const std::string& id, const Library& library,
                    const Rules& rules);

/// Throws an InputError at `node` if the token's features are not a legal build.
void check_build(const Node& node, const Token& token, const Rules& rules);

}  // namespace areacast
