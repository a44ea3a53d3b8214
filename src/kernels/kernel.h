#pragma once

#include <fmt/core.h>

#include <span>
#include <stdexcept>

#include "base/overflow.h"
#include "kernels/view.h"

namespace foothill::kernels {

// One run of a kernel. No output is null, overlaps itself, or overlaps an input unless the kernel allows it. At least
// one output has elements; inputs may be empty.
struct Call {
  std::span<const View> inputs;
  std::span<const View> outputs;
  const void* params;
  Overflow overflow;

  template <class P>
  const P& Params() const {
    return *static_cast<const P*>(params);
  }
};

struct Kernel {
  const char* name;
  void (*run)(const Call&);
  // Rough nanoseconds on one core. If null, the time is taken to follow the number of elements.
  int64_t (*estimate)(const Call&) = nullptr;
  // It takes its arithmetic type from its params, and converts on every load and store. The planner may then replace
  // an input by the source of a lossless cast, and an output by the narrower result of a cast.
  bool converts = false;
  // An output may be the very same view as an input.
  bool in_place = false;
  // It cannot take strides.
  bool dense_only = false;
  // The data decide which elements of its operands it uses, as indices or a mask do.
  bool selective = false;
};

// Data that a kernel cannot work on, such as an index out of range.
class Fault : public std::runtime_error {
 public:
  template <class... Args>
  explicit Fault(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::vformat(format, fmt::make_format_args(args...))) {}
};

// The dtype in which elements of `type` are computed: FLOAT, DOUBLE, INT32, INT64, UINT64, COMPLEX64 or COMPLEX128.
constexpr DType LaneOf(DType type) {
  if (IsComplex(type)) return type == DT_COMPLEX128 ? DT_COMPLEX128 : DT_COMPLEX64;
  if (IsFloat(type)) return type == DT_DOUBLE ? DT_DOUBLE : DT_FLOAT;
  if (type == DT_UINT32) return DT_INT64;
  return BitsOf(type) == 64 ? type : DT_INT32;
}

}  // namespace foothill::kernels
