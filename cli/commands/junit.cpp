#include "cli/commands/junit.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/output/terminal.hpp"

namespace areacast::cli {
namespace {

/// XML cannot hold control characters, or bytes that are not UTF-8, in any form.
std::string escaped(const std::string& text) {
  const auto valid = Json::parse(json_text(text)).get<std::string>();
  std::string xml;
  for (std::string_view rest = valid; !rest.empty();) {
    const std::string_view plain = rest.substr(0, rest.find_first_of("&<>\"\n"));
    xml += styled(TextStyle::plain, plain);
    if (plain.size() < rest.size()) xml += fmt::format("&#{};", static_cast<int>(rest[plain.size()]));
    rest.remove_prefix(std::min(plain.size() + 1, rest.size()));
  }
  for (const std::string_view no_letter : {"\uFFFE", "\uFFFF"}) {
    for (std::size_t at = 0; (at = xml.find(no_letter, at)) != std::string::npos;)
      xml.replace(at, no_letter.size(), "\uFFFD");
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
    for (const CheckedStep& check : checks) {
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
