#include "aclnnop/aclnn_group_norm.h"
#include "level0/norm.h"
#include "level2/operator.h"

namespace foothill::level2 {

FOOTHILL_OPERATOR(GroupNorm, kFloats,
                  (const aclTensor* self, const aclTensor* gamma, const aclTensor* beta, int64_t N, int64_t C,
                   int64_t HxW, int64_t group, double eps, aclTensor* out, aclTensor* meanOut, aclTensor* rstdOut),
                  (self, Optional(gamma), Optional(beta), N, C, HxW, group, eps, out, meanOut, rstdOut)) {
  call.RequireTypes({self});
  call.RequireSameType(self, {gamma, beta, out, meanOut, rstdOut});
  call.RequireRank(self, 2, 8);
  const op::Shape& shape = self->GetViewShape();
  const int64_t pixels = opdev::ShapeOf(std::span<const int64_t>(shape).subspan(2)).GetShapeSize();
  if (N != shape[0] || C != shape[1] || HxW != pixels) {
    Refuse("N, C and HxW are {}, {} and {}, but for {} they must be {}, {} and {}", N, C, HxW, call.Describe(self),
           shape[0], shape[1], pixels);
  }
  if (group < 1 || C % group != 0) Refuse("group is {}, but must be positive and divide C, which is {}", group, C);
  if (!(eps > 0)) Refuse("eps is {}, but must be positive", eps);
  for (const aclTensor* weights : {gamma, beta}) {
    if (weights != nullptr) call.RequireShape(weights, {C});
  }
  call.RequireShape(out, shape);
  for (const aclTensor* statistics : {meanOut, rstdOut}) call.RequireShape(statistics, {N, group});
  l0op::Norm({{N, group}, {C / group, HxW}, {group, C / group}}, {self, gamma, beta}, {.epsilon = eps, .run = HxW},
             {out, meanOut, rstdOut}, call);
}

}  // namespace foothill::level2
