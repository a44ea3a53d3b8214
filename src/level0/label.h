#pragma once

#include "kernels/label.h"
#include "level0/step.h"

namespace l0op {

// The name by which a kernel's fault calls a tensor.
inline kernels::Label LabelOf(const aclTensor* tensor, aclOpExecutor* executor) {
  return {[](const void* storage) { return Plan::NameOf(*static_cast<const opdev::Storage*>(storage)); },
          PlanOf(executor).FindStorage(tensor)};
}

}  // namespace l0op
