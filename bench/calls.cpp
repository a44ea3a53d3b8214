// Times an aclnn operator in a C++ loop, so that none of the driver's Python is in the figure.

#include <array>
#include <chrono>
#include <cstdint>
#include <utility>

#include "acl/acl.h"
#include "aclnn/aclnn_base.h"
#include "foothill/export.h"

namespace {

constexpr size_t kMostWords = 48;
constexpr size_t kFloatRegisters = 8;

// Mirrored in native.py. On x86-64 and aarch64, floating-point arguments have registers of their own, apart from the
// pointers and integers, so these two lists describe a call of any operator's phase one.
struct Call {
  void (*phase_one)();
  aclnnStatus (*phase_two)(void*, uint64_t, aclOpExecutor*, aclrtStream);
  aclrtStream stream;
  void* workspace;
  uint64_t workspace_size;
  aclOpExecutor* executor;
  uint64_t word_count;
  uint64_t words[kMostWords];
  double floats[kFloatRegisters];  // a float is in the low half
};

template <size_t>
using Word = uint64_t;
template <size_t>
using Float = double;

template <size_t... kWords, size_t... kFloats>
aclnnStatus Invoke(Call& call, std::index_sequence<kWords...>, std::index_sequence<kFloats...>) {
  using PhaseOne = aclnnStatus (*)(Word<kWords>..., uint64_t*, aclOpExecutor**, Float<kFloats>...);
  return reinterpret_cast<PhaseOne>(call.phase_one)(call.words[kWords]..., &call.workspace_size, &call.executor,
                                                    call.floats[kFloats]...);
}

template <size_t kWordCount>
aclnnStatus PlanWith(Call& call) {
  return Invoke(call, std::make_index_sequence<kWordCount>(), std::make_index_sequence<kFloatRegisters>());
}

constexpr auto kPlanByWordCount = []<size_t... kCounts>(std::index_sequence<kCounts...>) {
  return std::array{PlanWith<kCounts>...};
}
(std::make_index_sequence<kMostWords + 1>());

}  // namespace

extern "C" FOOTHILL_API aclnnStatus Plan(Call* call) { return kPlanByWordCount[call->word_count](*call); }

// Without `replan`, the call's executor must be repeatable.
extern "C" FOOTHILL_API aclnnStatus TimeCalls(Call* call, bool replan, int64_t repeats, double* seconds) {
  const auto plan = kPlanByWordCount[call->word_count];
  const auto start = std::chrono::steady_clock::now();
  aclnnStatus status = ACL_SUCCESS;
  for (int64_t i = 0; i < repeats && status == ACL_SUCCESS; ++i) {
    if (replan) status = plan(*call);
    if (status == ACL_SUCCESS)
      status = call->phase_two(call->workspace, call->workspace_size, call->executor, call->stream);
    if (status == ACL_SUCCESS) status = aclrtSynchronizeStream(call->stream);
  }
  *seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return status;
}
