#include "check/report.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <nlohmann/json.hpp>

#include "base/settings.h"
#include "runtime/output_file.h"

namespace foothill::check {
namespace {

// Not through stdio, whose lock the program may hold when it touches a protected page.
void Write(const std::string& text) {
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, text.data(), text.size());
}

std::string TextOf(const Frame& frame) {
  const std::string place = frame.file.empty() ? fmt::format("{}+{:#x}", frame.module, frame.offset)
                                               : fmt::format("{}:{}", frame.file, frame.line);
  return frame.function.empty() ? place : fmt::format("{} ({})", frame.function, place);
}

std::string Counted(int64_t count, const char* noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace

void Print(const Finding& finding) {
  std::string text =
      fmt::format("[foothill check] {} {}: {}.\n", NameOf(SeverityOf(finding.kind)), finding.id, finding.message);
  for (const Party& party : finding.parties) {
    text += fmt::format("  {} {}\n", party.call, party.action);
    for (const Frame& frame : party.frames) text += fmt::format("    at {}\n", TextOf(frame));
  }
  Write(text + fmt::format("  {}\n", finding.advice));
}

void PrintSummary(std::span<const Finding> findings, int64_t suppressed) {
  const auto count_of = [&](Severity severity) {
    return std::ranges::count(findings, severity, [](const Finding& finding) { return SeverityOf(finding.kind); });
  };
  std::string text = fmt::format("[foothill check] {}, {}{}\n", Counted(count_of(Severity::kError), "error"),
                                 Counted(count_of(Severity::kWarning), "warning"),
                                 suppressed == 0 ? "" : fmt::format(", {} suppressed", suppressed));
  for (const Severity severity : {Severity::kError, Severity::kWarning, Severity::kNote}) {
    if (severity == Severity::kNote && count_of(severity) > 0) text += "  Other chips would refuse:\n";
    for (const Finding& finding : findings) {
      if (SeverityOf(finding.kind) != severity) continue;
      text += fmt::format("  {:>8} x {}{}\n", finding.count, severity == Severity::kNote ? "" : finding.id + ": ",
                          finding.message);
    }
  }
  Write(text);
}

bool WriteReport(std::span<const Finding> findings, int64_t suppressed, bool passes) {
  if (*GetSettings().check_report == '\0') return true;
  using Json = nlohmann::ordered_json;
  Json report = {{"version", 1},
                 {"chip", GetSettings().chip->name},
                 {"passes", passes},
                 {"suppressed", suppressed},
                 {"findings", Json::array()}};
  for (const Finding& finding : findings) {
    Json calls = Json::array();
    for (const Party& party : finding.parties) {
      Json stack = Json::array();
      for (const Frame& frame : party.frames) {
        stack.push_back(
            {{"function", frame.function}, {"file", frame.file}, {"line", frame.line}, {"module", frame.module}});
      }
      calls.push_back({{"call", party.call}, {"argument", party.argument}, {"action", party.action}, {"stack", stack}});
    }
    report["findings"].push_back({{"id", finding.id},
                                  {"kind", NameOf(finding.kind)},
                                  {"severity", NameOf(SeverityOf(finding.kind))},
                                  {"count", finding.count},
                                  {"message", finding.message},
                                  {"calls", calls}});
  }
  const std::string path = runtime::WithProcessId(GetSettings().check_report);
  std::ofstream file(path);
  file << report.dump(2, ' ', false, Json::error_handler_t::replace) << std::endl;  // NOLINT(performance-avoid-endl)
  if (!file) Write(fmt::format("[foothill check] cannot write \"{}\": {}\n", path, std::strerror(errno)));
  return file.good();
}

}  // namespace foothill::check
