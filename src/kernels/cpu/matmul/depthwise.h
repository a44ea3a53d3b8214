#pragma once

#include "kernels/convolution.h"

namespace foothill::kernels {

// Runs kConvolution where each filter sees one channel, which leaves a matrix product nothing to reuse. Returns false,
// having done nothing, for other convolutions and for filters that reach too far for a thread's tile.
bool TryDepthwise(const Call& call);

}  // namespace foothill::kernels
