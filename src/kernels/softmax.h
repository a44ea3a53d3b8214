#pragma once

#include "kernels/kernel.h"

// These kernels work along the last axis.
namespace foothill::kernels {

struct SoftmaxParams {
  DType lane;  // FLOAT or DOUBLE
  bool logarithm = false;
};

// One input, and one output of the same shape.
extern const Kernel kSoftmax;

// Inputs: the gradient of kSoftmax's output, and that output. Output: the gradient of its input.
extern const Kernel kSoftmaxBackward;

// Inputs: logits and labels. Outputs: their cross entropy [..., 1], and the softmax minus the labels. It computes in
// FLOAT.
extern const Kernel kSoftmaxCrossEntropy;

}  // namespace foothill::kernels
