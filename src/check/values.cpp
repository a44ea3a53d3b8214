#include "check/values.h"

#include <algorithm>
#include <cstring>
#include <limits>

#include "check/footprint.h"

namespace foothill::check {
namespace {

using runtime::Access;
using runtime::Activity;

// Ordered as the bit patterns of magnitudes are.
enum class Extreme { kNone, kLargest, kInfinity, kNan };

constinit thread_local Extreme overwritten_inputs = Extreme::kNone;

template <class Bits>
Extreme ScanRun(const std::byte* run, size_t bytes, Bits infinity) {
  Bits highest = 0;
  for (size_t at = 0; at < bytes; at += sizeof(Bits)) {
    Bits bits;
    std::memcpy(&bits, run + at, sizeof(Bits));
    highest = std::max<Bits>(highest, bits & std::numeric_limits<Bits>::max());
  }
  return highest > infinity        ? Extreme::kNan
         : highest == infinity     ? Extreme::kInfinity
         : highest == infinity - 1 ? Extreme::kLargest
                                   : Extreme::kNone;
}

Extreme Scan(const Access& access) {
  const DType dtype = access.dtype;
  if (!(kComplexTypes | (kFloatTypes - kMinifloatTypes)).Has(dtype)) return Extreme::kNone;
  Extreme worst = Extreme::kNone;
  Footprint(access).AnyRun([&](ByteRange range) {
    const std::byte* run = access.data + static_cast<ptrdiff_t>(range.begin - access.address);
    const size_t bytes = range.end - range.begin;
    worst = std::max(worst, dtype == DT_FLOAT16 || dtype == DT_COMPLEX32 ? ScanRun<int16_t>(run, bytes, 0x7C00)
                            : dtype == DT_BF16                           ? ScanRun<int16_t>(run, bytes, 0x7F80)
                            : dtype == DT_FLOAT || dtype == DT_COMPLEX64
                                ? ScanRun<int32_t>(run, bytes, 0x7F800000)
                                : ScanRun<int64_t>(run, bytes, int64_t{0x7FF} << 52));
    return worst == Extreme::kNan;
  });
  return worst;
}

bool IsOverwritten(const Access& input, const Activity& activity) {
  const ByteRange span = Footprint(input).Span();
  return std::ranges::any_of(activity.accesses,
                             [&](const Access& other) { return other.writes && Footprint(other).Touches(span); });
}

// The worst value among the inputs that are, or are not, overwritten.
Extreme ScanInputs(const Activity& activity, bool overwritten) {
  Extreme worst = Extreme::kNone;
  for (const Access& access : activity.accesses) {
    if (access.reads && IsOverwritten(access, activity) == overwritten) worst = std::max(worst, Scan(access));
  }
  return worst;
}

bool IsJudged(const Access& access) { return access.writes && !access.is_partial; }

}  // namespace

void BeforeValuesChange(const Activity& activity) {
  overwritten_inputs = std::ranges::any_of(activity.accesses, IsJudged) ? ScanInputs(activity, true) : Extreme::kNone;
}

std::optional<Finding> JudgeValues(const Activity& activity) {
  // A fill with infinity is meant.
  if (activity.reads_non_finite_constant) return std::nullopt;
  const bool reads_tensors = std::ranges::any_of(activity.accesses, &Access::reads);
  for (const Access& access : activity.accesses) {
    const Extreme result = IsJudged(access) && reads_tensors ? Scan(access) : Extreme::kNone;
    if (result == Extreme::kNone || (result == Extreme::kLargest && activity.overflow != Overflow::kSaturate)) continue;
    if (std::max(overwritten_inputs, ScanInputs(activity, false)) >= result) continue;
    const char* value = result == Extreme::kNan        ? "NaN"
                        : result == Extreme::kInfinity ? "an infinity"
                                                       : "a saturated value";
    return Finding{.kind = result == Extreme::kNan ? Kind::kNan : Kind::kOverflow,
                   .message = fmt::format("{} produced {} in {}, which is {}, from inputs that had none", activity.name,
                                          value, access.argument, access.dtype),
                   .advice = access.dtype == DT_FLOAT16 && result != Extreme::kNan
                                 ? "FLOAT16 ends at 65504. Scale the values, or compute in FLOAT or BF16."
                                 : "Look for a division by zero, or an input outside the operator's domain.",
                   .parties = {{activity.name, access.argument, "writes " + access.argument,
                                static_cast<const Stack*>(activity.site)}}};
  }
  return std::nullopt;
}

}  // namespace foothill::check
