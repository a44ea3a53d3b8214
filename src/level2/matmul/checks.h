#pragma once

#include <cstdint>

#include "level2/call.h"

namespace foothill::level2 {

// cubeMathType permits the card to compute a product of `a` and `b` less exactly. Foothill never does, but it refuses
// what the chip would.
void RequireCubeMathType(const Call& call, int8_t cube_math_type, const aclTensor* a, const aclTensor* b);

// The shape of a @ b, where the two arguments stand for matrices of the given shapes.
op::Shape RequireProductShape(const Call& call, const aclTensor* a, const op::Shape& a_shape, const aclTensor* b,
                              const op::Shape& b_shape);

}  // namespace foothill::level2
