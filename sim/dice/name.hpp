// Words that users coin, such as stats and damage types. Each is stored once, so comparing two is cheap.
#pragma once

#include <compare>
#include <string>
#include <string_view>

#include "sim/dice/dice.hpp"

namespace areacast {

/// The form in which words are compared: `Cone of Cold`, `cone-of-cold` and `cone_of_cold` all become
/// `cone_of_cold`. Apostrophes are left out. Letters of any script are put in lower case.
std::string key_form(std::string_view text);

struct Spelling {
  std::string text;
  DiceKey key = dice_key(text);
};
inline constexpr Spelling no_spelling;

/// The one lasting copy of `text`. Any thread may call it.
const Spelling& intern(std::string_view text);

/// A word in its key form. `Kind` keeps a stat from being taken for a condition.
template <class Kind>
class Name {
 public:
  Name() = default;
  explicit Name(std::string_view text) : spelling_(&intern(key_form(text))) {}
  template <class Other>
  explicit Name(const Name<Other>& other) : spelling_(&other.spelling()) {}

  const Spelling& spelling() const { return *spelling_; }
  const std::string& text() const { return spelling_->text; }
  DiceKey key() const { return spelling_->key; }
  bool empty() const { return spelling_ == &no_spelling; }

  bool operator==(const Name& other) const = default;
  std::strong_ordering operator<=>(const Name& other) const { return text() <=> other.text(); }

 private:
  const Spelling* spelling_ = &no_spelling;
};

using Stat = Name<struct StatKind>;
/// Damage with no type has the empty name.
using DamageType = Name<struct DamageKind>;

}  // namespace areacast
