#include "level0/rotary.h"

#include "aclnnop/aclnn_rotary_position_embedding.h"
#include "level2/operator.h"

namespace foothill::level2 {

FOOTHILL_OPERATOR(RotaryPositionEmbedding, kFloats,
                  (const aclTensor* x, const aclTensor* cos, const aclTensor* sin, int64_t mode, aclTensor* out),
                  (x, cos, sin, mode, out)) {
  call.RequireTypes({x});
  call.RequireSameType(x, {cos, sin, out});
  // The card finds the faults below only when it tiles the work, hence their code.
  constexpr int kCode = ACLNN_ERR_INNER_TILING_ERROR;
  if (mode < 0 || mode > 3)
    Fail(kCode, "mode is {}, but must be 0 to 3\nThose are half, interleave, quarter and interleave-half.", mode);
  const op::Shape& shape = x->GetViewShape();
  if (RankOf(x) != 4) Fail(kCode, "{} must have rank 4", call.Describe(x));
  if (out->GetViewShape() != shape) Fail(kCode, "{} must be {}", call.Describe(out), shape);
  if (x->IsEmpty()) return;
  const auto pairing = static_cast<kernels::Pairing>(mode);
  const int64_t unit = pairing == kernels::Pairing::kQuarters ? 4 : 2;
  if (shape[3] % unit != 0)
    Fail(kCode, "the last extent of {} must be a multiple of {} in mode {}", call.Describe(x), unit, mode);
  const op::Shape& table = cos->GetViewShape();
  bool fits = RankOf(cos) == 4 && sin->GetViewShape() == table && table[3] == shape[3];
  for (int axis = 0; fits && axis < 3; ++axis) fits = table[axis] == 1 || table[axis] == shape[axis];
  if (!fits) {
    Fail(kCode, "{} and {} must both have the shape of {}, or 1 in place of some of its first three extents",
         call.Describe(cos), call.Describe(sin), call.Describe(x));
  }
  call.Store(l0op::Rotary(x, cos, sin, pairing, call), out);
}

}  // namespace foothill::level2
