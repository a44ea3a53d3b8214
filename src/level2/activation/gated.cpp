#include "aclnnop/aclnn_geglu.h"
#include "aclnnop/aclnn_swi_glu.h"
#include "level0/elementwise.h"
#include "level0/views.h"
#include "level2/operator.h"

namespace foothill::level2 {
namespace {

using kernels::Opcode;

// `activated`, which may be null, receives the activation of the gate alone.
void RecordGated(const Call& call, Opcode activation, const aclTensor* x, int64_t dim, bool gate_first,
                 const aclTensor* out, const aclTensor* activated) {
  call.RequireTypes({x});
  call.RequireSameType(x, {out, activated});
  call.RequireRank(x, 1, 8);
  const int axis = Call::RequireAxis("dim", dim, x);
  const int64_t extent = x->GetViewShape()[axis];
  if (extent % 2 != 0) Refuse("{} cannot be cut in two along axis {}", call.Describe(x), axis);
  const auto half = [&](bool first) { return l0op::Narrowed(x, axis, first ? 0 : extent / 2, extent / 2, 1, call); };
  const auto gate = [&] { return l0op::Elementwise(activation, DT_FLOAT, {half(gate_first)}, call); };
  call.StoreAlike(l0op::Elementwise(Opcode::kMul, DT_FLOAT, x->GetDataType(), {gate(), half(!gate_first)}, call), out);
  // A gate that both outputs shared would need a workspace.
  if (activated != nullptr) call.StoreAlike(l0op::Cast(gate(), x->GetDataType(), call), activated);
}

}  // namespace

FOOTHILL_OPERATOR(SwiGlu, kFloats, (const aclTensor* x, int64_t dim, const aclTensor* out), (x, dim, out)) {
  RecordGated(call, Opcode::kSilu, x, dim, true, out, nullptr);
}

FOOTHILL_OPERATOR(GeGluV3, kFloats,
                  (const aclTensor* self, int64_t dim, int64_t approximate, bool activateLeft, aclTensor* out,
                   aclTensor* outGelu),
                  (self, dim, approximate, activateLeft, out, outGelu)) {
  if (approximate != 0 && approximate != 1) Refuse("approximate is {}, but must be 0 (none) or 1 (tanh)", approximate);
  RecordGated(call, approximate == 0 ? Opcode::kGeluErf : Opcode::kGelu, self, dim, activateLeft, out, outGelu);
}

FOOTHILL_OPERATOR(GeGlu, kFloats,
                  (const aclTensor* self, int64_t dim, int64_t approximate, aclTensor* out, aclTensor* outGelu),
                  (self, dim, approximate, out, outGelu)) {
  RecordGeGluV3(call, self, dim, approximate, false, out, outGelu);
}

}  // namespace foothill::level2
