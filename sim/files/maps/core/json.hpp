// A map file's JSON, with checked access. Nothing else among the map readers touches nlohmann-json.
#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

namespace areacast::maps {

/// A value in a document, or the lack of one. It is good for as long as the document is.
/// A method that finds the wrong thing throws a MapFault that gives the path, such as `walls[3].c`.
class Json {
 public:
  /// Whether it is there, and not null.
  explicit operator bool() const;
  bool is_object() const;
  bool is_list() const;
  bool is_text() const;

  /// A member, which is missing if this is not an object. `key` must outlive the result.
  Json operator[](const char* key) const;
  /// This, or `other` if this is missing.
  Json or_else(const Json& other) const { return *this ? *this : other; }
  /// A list's items, less the null ones. A missing list is empty.
  std::vector<Json> items() const;

  /// A number, which may be written as text.
  double number() const;
  double number_or(double fallback) const;
  double positive() const;
  bool flag_or(bool fallback) const;
  /// Empty for anything but text.
  const std::string& text() const;

  /// `complaint` follows the path: "needs four numbers".
  [[noreturn]] void fail(std::string_view complaint) const;

 private:
  friend class JsonFile;
  Json(const nlohmann::json* root, const nlohmann::json* value, const char* missing_key = nullptr)
      : root_(root), value_(value), missing_key_(missing_key) {}

  const nlohmann::json* root_;
  const nlohmann::json* value_;  ///< with a missing key, the value that lacks it
  const char* missing_key_;
};

class JsonFile {
 public:
  /// A file with one document on each line is read as a list of them. Broken JSON is an InputError.
  JsonFile(std::string_view text, const std::string& file);

  Json root() const { return {root_.get(), root_.get()}; }
  /// Moves a text member out of the root, as a picture is too large to copy. Empty if there is none.
  std::string take_text(const char* key);

 private:
  std::shared_ptr<nlohmann::json> root_;
};

}  // namespace areacast::maps
