#pragma once

#include <map>

#include "check/findings.h"
#include "check/ordering.h"
#include "check/written_bytes.h"

namespace foothill::check {

// Judges each use of memory: against other uses, against what was written, and against where the memory is.
class MemoryChecks {
 public:
  struct Allocation {
    runtime::Region region;
    const Stack* stack;
  };

  MemoryChecks(Ordering& ordering, Findings& findings);

  void Allocated(const runtime::Region& region, bool has_content, const Stack* stack);
  void Freed(const runtime::Region& region, const Stack* stack);
  void Submitted(const runtime::Place& place, const runtime::Activity& activity);
  // After the host has learnt of finished work.
  void ReopenPages();

  enum class Verdict { kNotOurs, kGoOn, kFatal };
  Verdict HostTouched(uintptr_t address, bool writes, uintptr_t instruction);

  const std::map<uintptr_t, Allocation>& allocations() const { return allocations_; }
  static Party PartyOf(const Allocation& allocation);

 private:
  const Allocation* Around(uintptr_t address) const;
  void AddWorkspace(const runtime::Activity& activity, std::vector<Touch>& touches);
  void CheckDevice(const Touch& touch, int device);
  void CheckWritten(const Touch& touch, bool any_byte);
  void CheckOrder(const Touch& touch);
  void Close(const Touch& touch);

  Ordering& ordering_;
  Findings& findings_;
  std::map<uintptr_t, Allocation> allocations_;  // by their ends
  WrittenBytes written_;
  uint64_t pinned_frees_ = 0;
  bool has_reopened_ = false;
  bool has_pinned_writes_ = false;  // perhaps
};

}  // namespace foothill::check
