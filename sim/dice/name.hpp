// Words that users coin, such as stats and damage types. Each is stored once, so comparing two is cheap.
#pragma once

#include <compare>
#include <string>
#include <string_view>

namespace areacast {

/// The form in which words are compared: `Cone of Cold`, `cone-of-cold` and `cone_of_cold` are all the last.
/// Apostrophes are left out. Letters of any script are put in lower case.
std::string key_form(std::string_view text);

/// The one lasting copy of `text`. Any thread may call it.
const std::string& intern(std::string_view text);

/// A word in its key form. `Kind` keeps a stat from being taken for a condition.
template <class Kind>
class Name {
 public:
  Name() : text_(&nothing()) {}
  explicit Name(std::string_view text) : text_(&intern(key_form(text))) {}

  const std::string& text() const { return *text_; }
  bool empty() const { return text_->empty(); }

  bool operator==(const Name& other) const { return text_ == other.text_; }
  std::strong_ordering operator<=>(const Name& other) const { return *text_ <=> *other.text_; }

 private:
  static const std::string& nothing() {
    static const std::string& text = intern("");
    return text;
  }
  const std::string* text_;
};

using Stat = Name<struct StatKind>;
/// Damage with no type has the empty name.
using DamageType = Name<struct DamageKind>;

}  // namespace areacast
