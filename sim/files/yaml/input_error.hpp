// Bad input, and where it is.
#pragma once

#include <filesystem>
#include <span>
#include <stdexcept>
#include <string>

namespace areacast {

/// A place in a user's file. Lines and columns count from 1; a line of 0 means the file as a whole.
struct Source {
  std::string file;
  int line = 0;
  int column = 0;
};

/// `what()` is `FILE:LINE:COLUMN: message`.
class InputError : public std::runtime_error {
 public:
  InputError(Source source, std::string message);

  const Source& source() const { return source_; }
  const std::string& message() const { return message_; }

 private:
  Source source_;
  std::string message_;
};

/// `; did you mean 'radius'?` when one of `known` is near `word`, and otherwise nothing.
std::string suggestion(std::string_view word, std::span<const std::string> known);

/// The whole of a file. One that cannot be read, or is larger than `most_bytes`, is an InputError.
std::string read_file(const std::filesystem::path& path, std::uintmax_t most_bytes);

}  // namespace areacast
