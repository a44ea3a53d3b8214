#pragma once

#include "level0/axes.h"
#include "opdev/author.h"

// What the source of every level-0 function needs.
namespace l0op {

using namespace foothill;
using namespace foothill::level0;
using opdev::Exported;
using opdev::Operand;
using opdev::Plan;
using opdev::PlanOf;
using opdev::RankOf;

// The status with which a failure inside a level-0 function reaches an operator's caller.
inline constexpr int kStepFailed = ACLNN_ERR_INNER_NULLPTR;

}  // namespace l0op
