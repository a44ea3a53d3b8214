#pragma once

#include <cstdint>

namespace foothill::kernels {

// The indices from `begin` up to, but without, `end`.
struct Span {
  int64_t begin;
  int64_t end;

  int64_t size() const { return end - begin; }
  bool empty() const { return end <= begin; }
};

}  // namespace foothill::kernels
