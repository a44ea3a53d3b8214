#pragma once

#include <cstdint>

#include "base/dtype.h"
#include "base/overflow.h"

namespace foothill::kernels {

// Converts runs of adjacent elements between any two numeric dtypes. A 4-bit element takes a whole byte here.
// Floats round to nearest even. To integers they truncate, saturate at 32 bits or more, and then wrap; NaN gives 0.
class Converter {
 public:
  using Stage = void (*)(const void* from, void* to, int64_t count);

  Converter() = default;
  Converter(DType from, DType to, Overflow overflow = Overflow::kInfNan) { Choose(from, to, overflow); }

  // kSaturate also applies when the dtypes are equal, as they are when a FLOAT result is stored.
  void Choose(DType from, DType to, Overflow overflow = Overflow::kInfNan) {
    stage_count_ = 0;
    if (from != to || overflow == Overflow::kSaturate) ChooseStages(from, to, overflow);
  }

  bool IsCopy() const { return stage_count_ == 0; }

  // Not for a copy. The runs may be the same if the elements have the same size; otherwise they must not overlap.
  void operator()(const void* from, void* to, int64_t count) const {
    if (stage_count_ == 1) return stages_[0](from, to, count);
    RunStages(from, to, count);
  }

 private:
  void ChooseStages(DType from, DType to, Overflow overflow);
  void RunStages(const void* from, void* to, int64_t count) const;

  Stage stages_[4];
  uint8_t stage_count_ = 0;
  uint8_t from_size_;
  uint8_t to_size_;
};

}  // namespace foothill::kernels
