#pragma once

#include <array>

#include "level2/call.h"

namespace foothill::level2 {

// Of a layer's input, weight and bias.
using Gradients = std::array<const aclTensor*, 3>;

// The outputs that `mask` asks for, with null for the others. Checks their dtypes.
inline Gradients RequireGradients(const Call& call, const aclBoolArray* mask, Gradients outputs) {
  if (mask->Size() != outputs.size()) Refuse("{} has {} values, but must have 3", call.NameOf(mask), mask->Size());
  for (size_t index = 0; index < outputs.size(); ++index) {
    if ((*mask)[index] && outputs[index] == nullptr)
      Fail(ACLNN_ERR_PARAM_NULLPTR, "{}[{}] is set, but that output is null", call.NameOf(mask), index);
    if (!(*mask)[index]) outputs[index] = nullptr;
    call.RequireTypes({outputs[index]});
  }
  return outputs;
}

}  // namespace foothill::level2
