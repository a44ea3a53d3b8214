#pragma once

#include "aclnn/opdev/op_executor.h"
#include "base/dtype.h"
#include "kernels/matmul.h"
#include "opdev/step.h"

namespace l0op {

// The right operand of a product.
struct Weights {
  // Throws an Error with `code` if the storage of a tiled tensor does not fit its shape.
  static Weights Of(const aclTensor* tensor, int code, aclOpExecutor* executor);
  void Transpose();

  op::Shape shape;                   // [..., K, N]
  foothill::opdev::Operand operand;  // as kMatMul takes it
  foothill::kernels::Strips strips = foothill::kernels::Strips::kNone;
  // If present, the weights stand for (operand + offsets) * scales. Each `group` rows share a row of both; 0 means all.
  foothill::opdev::Operand scales;
  foothill::opdev::Operand offsets;
  int64_t group = 0;
};

// What a product adds to, and how it is scaled: alpha * product + beta * bias.
struct Addend {
  const aclTensor* bias = nullptr;
  float alpha = 1;
  float beta = 1;
};

// [..., M, N], for shapes of rank 2 or more. False if their inner extents differ or their batch axes do not broadcast.
bool InferProductShape(const op::Shape& a, const op::Shape& b, op::Shape& product);

// The result is rounded once, to `dtype`.
const aclTensor* Product(const aclTensor* a, const Weights& b, const Addend& addend, foothill::DType dtype,
                         aclOpExecutor* executor);

// Which part of a product of matrices one group computes. `ends` is only read at the launch.
struct Group {
  const aclTensor* ends;
  int64_t index;
  bool cuts_depth;
  bool owns_a;
};

// Writes the group's part of `out`. The bias is null or one row.
void GroupProduct(const aclTensor* a, const Weights& b, const aclTensor* bias, const Group& group, const aclTensor* out,
                  aclOpExecutor* executor);

// Solves a @ result = b. The two have the same dtype and the same batch axes.
const aclTensor* TriangularSolve(const aclTensor* a, const aclTensor* b, bool upper, bool unit_diagonal,
                                 aclOpExecutor* executor);

}  // namespace l0op
