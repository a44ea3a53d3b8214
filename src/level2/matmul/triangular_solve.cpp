#include "aclnnop/aclnn_triangular_solve.h"
#include "level0/matmul.h"
#include "level0/views.h"
#include "level2/matmul/checks.h"
#include "level2/operator.h"

namespace foothill::level2 {

FOOTHILL_OPERATOR(TriangularSolve, Everywhere({DT_FLOAT, DT_DOUBLE}) | kComplex,
                  (const aclTensor* self, const aclTensor* A, bool upper, bool transpose, bool unitriangular,
                   aclTensor* xOut, aclTensor* mOut),
                  (self, A, upper, transpose, unitriangular, xOut, mOut)) {
  call.RequireTypes({self});
  call.RequireSameType(self, {A, xOut, mOut});
  if (unitriangular && self->GetDataType() != DT_FLOAT)
    Refuse("self is {}, but unitriangular needs FLOAT", self->GetDataType());
  for (const aclTensor* matrix : {self, A}) call.RequireRank(matrix, 2, kernels::kMaxRank);
  const int64_t n = A->GetViewShape()[RankOf(A) - 1];
  if (A->GetViewShape()[RankOf(A) - 2] != n) Refuse("{} is not square", call.Describe(A));
  const op::Shape shape = RequireProductShape(call, A, A->GetViewShape(), self, self->GetViewShape());
  const int last = static_cast<int>(shape.GetDimNum()) - 1;
  op::Shape square = shape;
  square[last] = n;
  call.RequireShape(xOut, shape);
  call.RequireShape(mOut, square);

  const aclTensor* systems = l0op::Expanded(A, square, call);
  call.Store(l0op::TriangularSolve(transpose ? l0op::MovedAxis(systems, last, last - 1, call) : systems,
                                   l0op::Expanded(self, shape, call), upper != transpose, unitriangular, call),
             xOut);
  call.Store(systems, mOut);
}

}  // namespace foothill::level2
