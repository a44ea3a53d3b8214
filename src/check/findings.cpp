#include "check/findings.h"

#include <fmt/format.h>
#include <fnmatch.h>
#include <strings.h>

#include <algorithm>
#include <filesystem>
#include <sstream>

#include "acl/acl_base.h"
#include "base/error.h"
#include "base/settings.h"
#include "check/report.h"
#include "runtime/config.h"

namespace foothill::check {
namespace {

constexpr const char* kKindNames[] = {
    "read-after-write", "write-after-read", "write-after-write", "free-in-use", "unwritten-read",
    "host-dereference", "wrong-device",     "workspace",         "leak",        "nan",
    "overflow",         "portability"};

std::string Trimmed(const std::string& text) {
  const size_t first = text.find_first_not_of(" \t\r");
  return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r") + 1 - first);
}

// From names and not from addresses or lines, so that it survives a new run and most edits.
std::string IdOf(const Finding& finding, const std::string& variant) {
  std::string identity = variant;
  for (const Party& party : finding.parties) {
    identity += fmt::format("|{}|{}", party.call, party.argument);
    for (const Frame& frame : party.frames) identity += "|" + frame.function;
  }
  uint32_t hash = 2166136261;  // FNV-1a, since the standard's hash may change between releases
  for (const unsigned char byte : identity) hash = (hash ^ byte) * 16777619;
  return fmt::format("{}-{:08x}", NameOf(finding.kind), hash);
}

// Two findings with one id are still two if they come from different lines.
std::string PlacesOf(const Finding& finding) {
  std::string places;
  for (const Party& party : finding.parties) {
    for (const Frame& frame : party.frames)
      places += fmt::format(":{}", frame.file.empty() ? frame.offset : frame.line);
  }
  return places;
}

}  // namespace

const char* NameOf(Kind kind) { return kKindNames[static_cast<int>(kind)]; }

Severity SeverityOf(Kind kind) {
  return kind < Kind::kLeak ? Severity::kError : kind < Kind::kPortability ? Severity::kWarning : Severity::kNote;
}

const char* NameOf(Severity severity) {
  return severity == Severity::kError ? "error" : severity == Severity::kWarning ? "warning" : "note";
}

Findings::Findings() {
  const char* path = GetSettings().check_suppressions;
  const std::string text = runtime::ReadConfigFile(path);
  std::istringstream lines(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0));
  int number = 0;
  for (std::string line; std::getline(lines, line, text.find('\n') == std::string::npos ? '\r' : '\n');) {
    ++number;
    line = Trimmed(line.substr(0, line.find('#')));
    if (line.empty()) continue;
    const size_t colon = line.find(':');
    const std::string first = Trimmed(line.substr(0, colon));
    const auto names_kind = [&](std::string_view kind) {
      constexpr size_t kIdSuffix = 9;
      const bool fits =
          first.size() == kind.size() || (first.size() == kind.size() + kIdSuffix && first[kind.size()] == '-');
      return fits && strncasecmp(first.c_str(), kind.data(), kind.size()) == 0;
    };
    if (std::ranges::none_of(kKindNames, names_kind)) {
      Fail(ACL_ERROR_PARSE_FILE,
           "line {} of \"{}\" names no finding\nWrite an id, a kind, or KIND:PATTERN, in UTF-8. The kinds: {}.", number,
           path, fmt::join(kKindNames, ", "));
    }
    suppressions_.push_back({first, colon == std::string::npos ? "" : Trimmed(line.substr(colon + 1))});
  }
}

bool Findings::IsSuppressed(const Finding& finding) const {
  return std::ranges::any_of(suppressions_, [&](const Suppression& suppression) {
    const char* first = suppression.kind_or_id.c_str();
    if (strcasecmp(first, NameOf(finding.kind)) != 0 && strcasecmp(first, finding.id.c_str()) != 0) return false;
    const auto matches = [&](const std::string& text) {
      return fnmatch(suppression.pattern.c_str(), text.c_str(), FNM_CASEFOLD) == 0;
    };
    const auto matches_frame = [&](const Frame& frame) {
      const std::string file = std::filesystem::path(frame.file).filename();
      return matches(frame.function) || matches(file) || matches(fmt::format("{}:{}", file, frame.line)) ||
             matches(frame.module);
    };
    const auto matches_party = [&](const Party& party) {
      return matches(party.call) || std::ranges::any_of(party.frames, matches_frame);
    };
    return suppression.pattern.empty() || std::ranges::any_of(finding.parties, matches_party);
  });
}

void Findings::Add(Finding finding, const std::string& variant) {
  Key key = {finding.kind, variant, {}};
  for (const Party& party : finding.parties) std::get<2>(key).emplace_back(party.call, party.argument, party.stack);
  const auto [known, is_new_key] = by_key_.try_emplace(std::move(key), -1);
  if (is_new_key) {
    for (Party& party : finding.parties) {
      if (party.stack != nullptr) party.frames = Resolve(*party.stack);
    }
    finding.id = IdOf(finding, variant);
    const auto [same, is_new] = by_id_.try_emplace(finding.id + PlacesOf(finding), -1);
    if (is_new && !IsSuppressed(finding)) {
      known->second = same->second = static_cast<int>(findings_.size());
      findings_.push_back(std::move(finding));
      // Notes wait for the summary.
      if (SeverityOf(findings_.back().kind) != Severity::kNote) Print(findings_.back());
      return;
    }
    known->second = same->second;
  }
  if (known->second >= 0) findings_[known->second].count += finding.count;
}

bool Findings::Conclude() {
  const auto suppressed = std::ranges::count_if(by_id_, [](const auto& entry) { return entry.second < 0; });
  PrintSummary(findings_, suppressed);
  const Severity least = GetSettings().check == CheckMode::kStrict ? Severity::kWarning : Severity::kError;
  const bool passes =
      std::ranges::none_of(findings_, [&](const Finding& finding) { return SeverityOf(finding.kind) <= least; });
  return WriteReport(findings_, suppressed, passes) && passes;
}

}  // namespace foothill::check
