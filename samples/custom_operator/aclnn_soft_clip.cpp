// An operator of one's own, written as for the card: level 2 checks and records, and level 0 appends a step.
#include "aclnn_soft_clip.h"

#include "aclnn_kernels/cast.h"
#include "aclnn_kernels/common/op_error_check.h"
#include "aclnn_kernels/contiguous.h"

namespace l0op {
namespace {

OP_TYPE_REGISTER(SoftClip);

const aclTensor* SoftClip(const aclTensor* x, double limit, aclOpExecutor* executor) {
  L0_DFX(SoftClip, x, limit);
  CHECK_RET(x != nullptr, nullptr);
  const aclTensor* y = executor->AllocTensor(x->GetViewShape(), x->GetDataType());
  const aclnnStatus status = ADD_TO_LAUNCHER_LIST_AICORE(SoftClip, OP_INPUT(x), OP_OUTPUT(y), OP_ATTR(limit));
  return status == ACLNN_SUCCESS ? y : nullptr;
}

}  // namespace
}  // namespace l0op

aclnnStatus aclnnSoftClipGetWorkspaceSize(const aclTensor* self, double limit, aclTensor* out, uint64_t* workspaceSize,
                                          aclOpExecutor** executor) {
  L2_DFX_PHASE_1(aclnnSoftClip, DFX_IN(self, limit), DFX_OUT(out));
  OP_CHECK_NULL(self, return ACLNN_ERR_PARAM_NULLPTR);
  OP_CHECK_NULL(out, return ACLNN_ERR_PARAM_NULLPTR);
  static const std::initializer_list<op::DataType> kAccepted = {op::DataType::DT_FLOAT, op::DataType::DT_FLOAT16};
  OP_CHECK_DTYPE_NOT_SUPPORT(self, kAccepted, return ACLNN_ERR_PARAM_INVALID);
  OP_CHECK_DTYPE_NOT_SAME(self, out, return ACLNN_ERR_PARAM_INVALID);
  OP_CHECK_SHAPE_NOT_EQUAL(self, out, return ACLNN_ERR_PARAM_INVALID);
  CHECK_COND(limit > 0, ACLNN_ERR_PARAM_INVALID, "limit is %g, but must be positive", limit);

  auto plan = CREATE_EXECUTOR();
  CHECK_RET(plan.get() != nullptr, ACLNN_ERR_INNER_CREATE_EXECUTOR);
  const aclTensor* wide = l0op::Cast(l0op::Contiguous(self, plan.get()), op::DataType::DT_FLOAT, plan.get());
  const aclTensor* clipped = l0op::Cast(l0op::SoftClip(wide, limit, plan.get()), out->GetDataType(), plan.get());
  CHECK_RET(l0op::ViewCopy(clipped, out, plan.get()) != nullptr, ACLNN_ERR_INNER_NULLPTR);
  *workspaceSize = plan->GetWorkspaceSize();
  plan.ReleaseTo(executor);
  return ACLNN_SUCCESS;
}

aclnnStatus aclnnSoftClip(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor, aclrtStream stream) {
  L2_DFX_PHASE_2(aclnnSoftClip);
  return CommonOpExecutorRun(workspace, workspaceSize, executor, stream);
}
