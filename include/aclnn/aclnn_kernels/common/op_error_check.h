// Each macro logs what is wrong and runs its last argument, usually a return statement.
#pragma once

#include "aclnn/opdev/data_type_utils.h"
#include "aclnn/opdev/op_dfx.h"
#include "aclnn/opdev/op_log.h"
#include "aclnn/opdev/shape_utils.h"

// A bare block, because sources use these both with and without a semicolon.
#define FOOTHILL_REFUSE_IF(condition, statement, ...) \
  if (condition) {                                    \
    OP_LOGE(ACLNN_ERR_PARAM_INVALID, __VA_ARGS__);    \
    statement;                                        \
  }
#define FOOTHILL_TEXT(value) ::op::ToString(value).GetString()

#define OP_CHECK_NULL(pointer, statement)                     \
  if ((pointer) == nullptr) {                                 \
    OP_LOGE(ACLNN_ERR_PARAM_NULLPTR, "%s is null", #pointer); \
    statement;                                                \
  }

#define OP_CHECK_DTYPE_NOT_SUPPORT(tensor, accepted, statement)                      \
  FOOTHILL_REFUSE_IF(!::op::CheckType((tensor)->GetDataType(), accepted), statement, \
                     "%s is %s, which is not accepted here\nAccepted: %s.", #tensor, \
                     FOOTHILL_TEXT((tensor)->GetDataType()), FOOTHILL_TEXT(accepted))

#define OP_CHECK_DTYPE_NOT_MATCH(tensor, dtype, statement)                                               \
  FOOTHILL_REFUSE_IF((tensor)->GetDataType() != (dtype), statement, "%s is %s, but must be %s", #tensor, \
                     FOOTHILL_TEXT((tensor)->GetDataType()), FOOTHILL_TEXT(dtype))

#define OP_CHECK_DTYPE_NOT_SAME(a, b, statement)                                     \
  FOOTHILL_REFUSE_IF((a)->GetDataType() != (b)->GetDataType(), statement,            \
                     "%s is %s and %s is %s, but they must have the same dtype", #a, \
                     FOOTHILL_TEXT((a)->GetDataType()), #b, FOOTHILL_TEXT((b)->GetDataType()))

#define OP_CHECK_RESULT_DTYPE_CAST_FAILED(from, to, statement)                                         \
  FOOTHILL_REFUSE_IF(!::op::CanCast(from, to), statement, "the result is %s, which cannot go into %s", \
                     FOOTHILL_TEXT(from), FOOTHILL_TEXT(to))

#define OP_CHECK_SHAPE_NOT_EQUAL(a, b, statement)                                    \
  FOOTHILL_REFUSE_IF((a)->GetViewShape() != (b)->GetViewShape(), statement,          \
                     "%s is %s and %s is %s, but they must have the same shape", #a, \
                     FOOTHILL_TEXT((a)->GetViewShape()), #b, FOOTHILL_TEXT((b)->GetViewShape()))

#define OP_CHECK_SHAPE_NOT_EQUAL_WITH_EXPECTED_SIZE(tensor, shape, statement)                             \
  FOOTHILL_REFUSE_IF((tensor)->GetViewShape() != (shape), statement, "%s is %s, but must be %s", #tensor, \
                     FOOTHILL_TEXT((tensor)->GetViewShape()), FOOTHILL_TEXT(shape))

#define OP_CHECK_BROADCAST_AND_INFER_SHAPE(a, b, shape, statement)                                           \
  FOOTHILL_REFUSE_IF(!::op::BroadcastInferShape((a)->GetViewShape(), (b)->GetViewShape(), shape), statement, \
                     "%s %s and %s %s do not broadcast", #a, FOOTHILL_TEXT((a)->GetViewShape()), #b,         \
                     FOOTHILL_TEXT((b)->GetViewShape()))

#define OP_CHECK_BROADCAST(a, b, statement)                             \
  {                                                                     \
    ::op::Shape foothill_shape;                                         \
    OP_CHECK_BROADCAST_AND_INFER_SHAPE(a, b, foothill_shape, statement) \
  }

#define FOOTHILL_CHECK_RANK(tensor, fails, words, rank, statement)                                                  \
  FOOTHILL_REFUSE_IF((tensor)->GetViewShape().GetDimNum() fails static_cast<size_t>(rank), statement,               \
                     "%s has rank %zu, but must have %s %zu", #tensor, (tensor)->GetViewShape().GetDimNum(), words, \
                     static_cast<size_t>(rank))
#define OP_CHECK_MAX_DIM(tensor, rank, statement) FOOTHILL_CHECK_RANK(tensor, >, "at most", rank, statement)
#define OP_CHECK_MIN_DIM(tensor, rank, statement) FOOTHILL_CHECK_RANK(tensor, <, "at least", rank, statement)
#define OP_CHECK_WRONG_DIMENSION(tensor, rank, statement) FOOTHILL_CHECK_RANK(tensor, !=, "rank", rank, statement)
