#include "base/settings.h"

#include <fmt/format.h>
#include <sched.h>
#include <strings.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"

namespace foothill {
namespace {

constexpr int kInvalidParameter = 100000;  // ACL_ERROR_INVALID_PARAM
constexpr int kMaxThreads = 256;

// Without the spaces and line ends that a sourced file may leave around it. Empty if the variable is unset.
std::string Variable(const char* name) {
  const char* value = std::getenv(name);
  const std::string_view text = value != nullptr ? value : "";
  constexpr std::string_view kBlanks = " \t\r\n";
  const size_t first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return {};
  return std::string(text.substr(first, text.find_last_not_of(kBlanks) + 1 - first));
}

bool Matches(const std::string& text, const char* name) { return strcasecmp(text.c_str(), name) == 0; }

int ReadCount(const char* name, int fallback, int most) {
  const std::string text = Variable(name);
  if (text.empty()) return fallback;
  int count = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data(), end, count).ptr != end || count < 1 || count > most) {
    Fail(kInvalidParameter, "{} is \"{}\"\nGive a whole number from 1 to {}.", name, text, most);
  }
  return count;
}

bool ReadSwitch(const char* name, bool fallback, const char* more = "") {
  const std::string text = Variable(name);
  if (text.empty()) return fallback;
  const auto matches = [&](const char* word) { return Matches(text, word); };
  if (std::ranges::any_of(std::initializer_list<const char*>{"1", "on", "true", "yes"}, matches)) return true;
  if (std::ranges::any_of(std::initializer_list<const char*>{"0", "off", "false", "no"}, matches)) return false;
  Fail(kInvalidParameter, "{} is \"{}\"\nGive 1, on, true or yes, or 0, off, false or no.{}", name, text, more);
}

CheckMode ReadCheckMode() {
  if (Matches(Variable("FOOTHILL_CHECK"), "strict")) return CheckMode::kStrict;
  return ReadSwitch("FOOTHILL_CHECK", false, " With strict, warnings fail too.") ? CheckMode::kOn : CheckMode::kOff;
}

// Absolute, since the program may change its directory, and never freed, since it is needed at exit.
const char* ReadPath(const char* name) {
  const std::string text = Variable(name);
  return text.empty() ? "" : strdup(std::filesystem::absolute(text).c_str());
}

const Chip* ReadChip() {
  const std::string text = Variable("FOOTHILL_SOC");
  std::string wanted = text.empty() ? TraitsOf(Family::k910B).name : text;
  if (strncasecmp(wanted.c_str(), "Ascend", 6) != 0) wanted.insert(0, "Ascend");
  std::vector<const char*> families;
  for (int i = 0; i < kFamilyCount; ++i) {
    const FamilyTraits& family = TraitsOf(static_cast<Family>(i));
    if (Matches(wanted, family.name)) wanted = family.typical_chip;
    families.push_back(family.name);
  }
  std::vector<const char*> chips;
  for (const Chip& chip : AllChips()) {
    if (Matches(wanted, chip.name)) return &chip;
    chips.push_back(chip.name);
  }
  Fail(kInvalidParameter, "FOOTHILL_SOC is \"{}\", which names no chip\nFamilies: {}.\nChips: {}.", text,
       fmt::join(families, ", "), fmt::join(chips, ", "));
}

Isa ReadIsa() {
  const std::string text = Variable("FOOTHILL_ISA");
  Isa best = Isa::kPortable;
  std::vector<const char*> names;
  for (const Isa isa : kAllIsas) {
    if (!MachineRuns(isa)) continue;
    if (Matches(text, NameOf(isa))) return isa;
    best = isa;
    names.push_back(NameOf(isa));
  }
  if (text.empty()) return best;
  Fail(kInvalidParameter, "FOOTHILL_ISA is \"{}\"\nThis machine runs: {}.", text, fmt::join(names, ", "));
}

uint64_t ReadBytes(const char* name, uint64_t fallback) {
  const std::string text = Variable(name);
  if (text.empty()) return fallback;
  double count = 0;
  const char* after = std::from_chars(text.data(), text.data() + text.size(), count).ptr;
  const std::string unit = after + std::strspn(after, " ");
  double bytes = unit.empty() || Matches(unit, "B") ? count : 0;
  for (const std::string prefix : {"K", "M", "G"}) {
    count *= 1024;
    for (const char* suffix : {"", "B", "iB"}) {
      if (Matches(unit, (prefix + suffix).c_str())) bytes = count;
    }
  }
  if (!(bytes >= 1 && bytes <= 0x1p50)) {
    Fail(kInvalidParameter, "{} is \"{}\"\nGive a size such as 512M or 1.5GiB. K, M and G are powers of 1024.", name,
         text);
  }
  return static_cast<uint64_t>(bytes);
}

// As on the card, the list ends at the first item that names no device, and a list out of order leaves none.
int CountVisibleDevices(int devices) {
  if (std::getenv("ASCEND_RT_VISIBLE_DEVICES") == nullptr) return devices;
  std::istringstream list(Variable("ASCEND_RT_VISIBLE_DEVICES"));
  int count = 0;
  int previous = -1;
  for (std::string item; std::getline(list, item, ','); ++count) {
    int id = -1;
    const char* end = item.data() + item.size();
    if (std::from_chars(item.data(), end, id).ptr != end || id < 0 || id >= devices) break;
    if (id <= previous) return 0;
    previous = id;
  }
  return count;
}

int UsableCores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof(cores), &cores) == 0 ? std::min(CPU_COUNT(&cores), kMaxThreads) : 1;
}

}  // namespace

Settings ReadSettings() {
  const Chip* chip = ReadChip();
  const int devices = ReadCount("FOOTHILL_DEVICES", 1, kMaxDevices);
  return {.chip = chip,
          .devices = devices,
          .threads = ReadCount("FOOTHILL_THREADS", UsableCores(), kMaxThreads),
          .isa = ReadIsa(),
          .fusion = ReadSwitch("FOOTHILL_FUSION", true),
          .device_memory = ReadBytes("FOOTHILL_DEVICE_MEMORY", chip->memory_bytes),
          .visible_devices = CountVisibleDevices(devices),
          .check = ReadCheckMode(),
          .check_report = ReadPath("FOOTHILL_CHECK_REPORT"),
          .check_suppressions = ReadPath("FOOTHILL_CHECK_SUPPRESS"),
          .trace = ReadPath("FOOTHILL_TRACE")};
}

LogSettings ReadLogSettings() {
  constexpr int kErrorLevel = 3;
  const std::string level = Variable("ASCEND_GLOBAL_LOG_LEVEL");
  std::string to_stdout = Variable("ASCEND_LOG_PRINT_TO_STDOUT");
  if (to_stdout.empty()) to_stdout = Variable("ASCEND_SLOG_PRINT_TO_STDOUT");
  return {.level = level.size() == 1 && level[0] >= '0' && level[0] <= '4' ? level[0] - '0' : kErrorLevel,
          .to_stdout = to_stdout == "1"};
}

}  // namespace foothill
