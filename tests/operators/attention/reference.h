#pragma once

#include <array>
#include <string>

#include "harness/check.h"

namespace harness {

// Scores of a few units, each from tens of rounded products, pass through exp.
inline constexpr Tolerance kAttentionTolerance = {.absolute = 1e-5, .relative = 1e-5};

struct AttentionShape {
  int64_t batches;
  int64_t heads;
  int64_t key_heads;
  int64_t queries;
  int64_t keys;
  int64_t size;
  int64_t value_size;

  Dims Scores() const { return {batches, heads, queries, keys}; }
};

// Random operands as [B, N, S, D], and attention over them in the plainest way.
struct AttentionCase {
  // Of a score [b, n, q, k]: what is added to it, or minus infinity if the key is hidden.
  using Shift = std::function<Real(const Dims&)>;

  AttentionCase(const AttentionShape& shape, aclDataType dtype);
  // `keep` is what dropout multiplies a weight by.
  void Attend(const Shift& shift, const Shift& keep = nullptr);
  // Of query, key and value, after Attend.
  std::array<Array, 3> Gradients(const Array& of_out, const Shift& keep) const;

  AttentionShape shape;
  Real scale;
  Array query;
  Array key;
  Array value;
  Array weights;  // before dropout
  Array largest;  // [B, N, Q, 1]
  Array total;
  Array out;
};

// From [B, N, S, D] to a layout such as "BSH".
Array InLayout(const Array& x, const std::string& layout);

// The mask that sparse modes 2 to 4 take. It is not read, so one byte stands for all of it.
Arg CompressedMask();

}  // namespace harness
