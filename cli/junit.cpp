#include "cli/junit.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace areacast::cli {
namespace {

/// XML cannot hold control characters, or bytes that are not UTF-8, in any form.
std::string escaped(const std::string& text) {
  std::string xml;
  for (const char letter : Json::parse(json_text(text)).get<std::string>()) {
    const bool is_markup = std::string_view{"&<>\"\n"}.find(letter) != std::string_view::npos;
    if (is_markup) {
      xml += fmt::format("&#{};", static_cast<int>(letter));
    } else {
      xml += static_cast<unsigned char>(letter) < ' ' ? std::string{"\uFFFD"} : std::string(1, letter);
    }
  }
  return xml;
}

}  // namespace

std::string junit_report(const std::vector<Suite>& suites) {
  std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n";
  for (const auto& [file, checks, error] : suites) {
    const std::string name = escaped(file.string());
    xml += fmt::format("  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"{}\">\n", name,
                       checks.size() + 1, count_failed(checks), error ? 1 : 0);
    const auto test = [&](const std::string& title, const char* fault, const std::string& message) {
      xml += fmt::format(R"(    <testcase classname="{}" name="{}")", name, escaped(title));
      xml += message.empty()
                 ? "/>\n"
                 : fmt::format("><{0} message=\"{1}\">{1}</{0}></testcase>\n", fault, escaped(message));
    };
    test("reads", "error", error.value_or(""));
    for (const Checked& check : checks) {
      std::string message;
      for (const Mismatch& mismatch : check.mismatches)
        message.append(message.empty() ? "" : "\n").append(mismatch_text(mismatch));
      test(check.name, "failure", message);
    }
    xml += "  </testsuite>\n";
  }
  return xml + "</testsuites>\n";
}

}  // namespace areacast::cli
