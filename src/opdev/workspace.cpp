#include "opdev/workspace.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/error.h"
#include "base/integers.h"

namespace foothill::opdev {
namespace {

constexpr int64_t kAlignment = 512;
constexpr int64_t kLargestWorkspace = int64_t{1} << 56;

// Best fit. Neighbouring gaps are joined.
class Allocator {
 public:
  int64_t Take(int64_t size) {
    if (const auto fit = by_size_.lower_bound({size, 0}); fit != by_size_.end()) {
      const auto [gap_size, offset] = *fit;
      RemoveGap(by_offset_.find(offset));
      if (gap_size > size) AddGap(offset + size, gap_size - size);
      return offset;
    }
    const int64_t offset = JoinWithGapBefore(end_);
    end_ = offset + size;
    if (end_ > kLargestWorkspace) Fail(ACLNN_ERR_PARAM_INVALID, "the workspace would be larger than 2^56 bytes");
    return offset;
  }

  void Give(int64_t offset, int64_t size) {
    int64_t end = offset + size;
    if (const auto after = by_offset_.find(end); after != by_offset_.end()) {
      end += after->second;
      RemoveGap(after);
    }
    offset = JoinWithGapBefore(offset);
    AddGap(offset, end - offset);
  }

  int64_t end() const { return end_; }

 private:
  using Gaps = std::map<int64_t, int64_t>;

  // Removes the gap that ends at `offset`, if there is one, and returns where the free room then begins.
  int64_t JoinWithGapBefore(int64_t offset) {
    auto gap = by_offset_.lower_bound(offset);
    if (gap == by_offset_.begin()) return offset;
    --gap;
    const int64_t begin = gap->first;
    if (begin + gap->second != offset) return offset;
    RemoveGap(gap);
    return begin;
  }
  void AddGap(int64_t offset, int64_t size) {
    by_offset_.emplace(offset, size);
    by_size_.emplace(size, offset);
  }
  void RemoveGap(Gaps::iterator gap) {
    by_size_.erase({gap->second, gap->first});
    by_offset_.erase(gap);
  }

  Gaps by_offset_;
  std::set<std::pair<int64_t, int64_t>> by_size_;
  int64_t end_ = 0;
};

template <class Visit>
void ForEachIntermediate(const Step& step, const Visit& visit) {
  for (const std::span<Operand> operands : {step.inputs, step.outputs}) {
    for (const Operand& operand : operands) {
      if (operand.storage != nullptr && operand.storage->kind == Storage::Kind::kIntermediate) visit(*operand.storage);
    }
  }
}

}  // namespace

int64_t LayOutWorkspace(std::span<Step* const> steps) {
  Allocator allocator;
  for (const Step* step : steps) {
    ForEachIntermediate(*step, [&](Storage& storage) {
      if (storage.workspace_offset < 0)
        storage.workspace_offset = allocator.Take(RoundUp(storage.touched.end, kAlignment));
    });
    if (step == steps.back()) break;
    ForEachIntermediate(*step, [&](Storage& storage) {
      if (storage.last_use != step) return;
      storage.last_use = nullptr;
      allocator.Give(storage.workspace_offset, RoundUp(storage.touched.end, kAlignment));
    });
  }
  return allocator.end();
}

}  // namespace foothill::opdev
