#pragma once

#include <span>

#include "level2/call.h"

namespace foothill::level2 {

// The shape of the members end to end along `axis`. Along the other axes they must be like `model`.
op::Shape RequireJoinedShape(const Call& call, std::span<const aclTensor* const> members, const aclTensor* model,
                             int axis);

}  // namespace foothill::level2
