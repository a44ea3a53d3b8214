#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "check/stacks.h"

namespace foothill::check {

enum class Kind : uint8_t {
  kReadAfterWrite,
  kWriteAfterRead,
  kWriteAfterWrite,
  kFreeInUse,
  kUnwrittenRead,
  kHostDereference,
  kWrongDevice,
  kWorkspace,
  kLeak,
  kNan,
  kOverflow,
  kPortability,
};

enum class Severity : uint8_t { kError, kWarning, kNote };

// One of the calls that a finding involves.
struct Party {
  const char* call;
  std::string argument;
  std::string action;  // "writes dst on stream 1"
  const Stack* stack;
  std::vector<Frame> frames;
};

struct Finding {
  Kind kind;
  std::string message;
  std::string advice;
  std::vector<Party> parties;
  uint64_t count = 1;
  std::string id;
};

const char* NameOf(Kind kind);
Severity SeverityOf(Kind kind);
const char* NameOf(Severity severity);

// Folds repeats, drops what is suppressed, and prints the rest as it comes.
class Findings {
 public:
  // Throws if the file of suppressions cannot be read or understood.
  Findings();

  // `variant` tells apart findings of one kind at the same calls.
  void Add(Finding finding, const std::string& variant = "");
  // Prints the summary and writes the report. Returns whether the run passes.
  bool Conclude();

 private:
  struct Suppression {
    std::string kind_or_id;
    std::string pattern;
  };
  using Key = std::tuple<Kind, std::string, std::vector<std::tuple<const char*, std::string, const Stack*>>>;

  bool IsSuppressed(const Finding& finding) const;

  std::vector<Suppression> suppressions_;
  std::vector<Finding> findings_;
  // Positions in findings_, or -1 for a suppressed one. Looking up a key needs no debug information.
  std::map<Key, int> by_key_;
  std::map<std::string, int> by_id_;
};

}  // namespace foothill::check
