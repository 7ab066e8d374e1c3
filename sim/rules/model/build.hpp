// Whether a token with a level is a legal build, and what it has left to spend.
#pragma once

#include "sim/rules/model/token.hpp"

namespace areacast {

/// How many of something a build may have, and has.
struct Budget {
  std::string what;  ///< `traits`, `feats`, `feat points` or `talents`
  Amount allowed = 0;
  Amount taken = 0;
};

/// Nothing for a token with no level.
std::vector<Budget> budgets_of(const Character& character, const Rules& rules);

/// What is wrong with the token's features, in words for its author. Options are checked on any token, and
/// budgets, lists and prerequisites on one with a level.
std::optional<std::string> build_fault(const Token& token, const Rules& rules);

}  // namespace areacast
