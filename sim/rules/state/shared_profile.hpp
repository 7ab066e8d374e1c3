// What a profile is made from, so that a memo can keep it.
#pragma once

#include "sim/rules/model/token.hpp"
#include "sim/rules/state/memo.hpp"

namespace areacast {

/// As `profile_of`, but from the memo if there is one.
std::shared_ptr<const Profile> shared_profile_of(const Token& token,
                                                 const std::shared_ptr<const Rules>& rules, Memo* memo);

}  // namespace areacast
