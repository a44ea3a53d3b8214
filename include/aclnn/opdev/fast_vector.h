#pragma once

#include "foothill/small_vector.h"

namespace op {

template <class T, size_t N = 8>
using FVector = foothill::SmallVector<T, N>;

}  // namespace op
