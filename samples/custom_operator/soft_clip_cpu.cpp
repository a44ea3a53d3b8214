// The only file that is particular to Foothill: it stands in for the step's Ascend C kernel.
#include <foothill/kernel.h>

#include <cmath>

namespace {

void SoftClip(const foothill::KernelContext& context) {
  const foothill::KernelTensor& x = context.inputs[0];
  const auto limit = static_cast<float>(context.Float(0));
  float* y = context.outputs[0].As<float>();
  for (int64_t i = 0, count = x.shape.GetShapeSize(); i < count; ++i)
    y[i] = limit * std::tanh(x.As<float>()[i] / limit);
}

FOOTHILL_REGISTER_KERNEL(SoftClip, SoftClip);

}  // namespace
