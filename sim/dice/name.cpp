#include "sim/dice/name.hpp"

#include <unicode/bytestream.h>
#include <unicode/casemap.h>
#include <unicode/normalizer2.h>

#include <algorithm>
#include <map>
#include <mutex>

namespace areacast {

std::string key_form(std::string_view text) {
  constexpr std::string_view curly_apostrophe = "\u2019";
  std::string key;
  bool gap = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char letter = text[i];
    if (text.substr(i).starts_with(curly_apostrophe)) {
      i += curly_apostrophe.size() - 1;
    } else if (letter == ' ' || letter == '-' || letter == '_' || letter == '\t') {
      gap = !key.empty();
    } else if (letter != '\'') {
      if (gap) key += '_';
      gap = false;
      key += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
  }
  if (std::ranges::all_of(key, [](char byte) { return (byte & 0x80) == 0; })) return key;

  // Keys are shown to users, so this is lower case: a full case fold would respell ß and a final ς.
  std::string lower;
  icu::StringByteSink<std::string> sink{&lower};
  UErrorCode status = U_ZERO_ERROR;
  icu::CaseMap::utf8ToLower("", 0, key, sink, nullptr, status);
  // An accent may be typed as part of its letter, or after it.
  std::string composed;
  icu::StringByteSink<std::string> composing{&composed};
  icu::Normalizer2::getNFCInstance(status)->normalizeUTF8(0, lower, composing, nullptr, status);
  return composed;
}

const Spelling& intern(std::string_view text) {
  if (text.empty()) return no_spelling;
  static std::mutex guard;
  static std::map<std::string, Spelling, std::less<>> known;
  const std::scoped_lock lock{guard};
  const auto found = known.find(text);
  return (found != known.end() ? found : known.emplace(text, Spelling{std::string{text}}).first)->second;
}

}  // namespace areacast
