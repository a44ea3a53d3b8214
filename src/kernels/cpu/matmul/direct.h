#pragma once

#include "kernels/convolution.h"

// Convolution with a vector lane for each filter, which reads the patches in a padded tile of the images. No lane is
// lost on a small image, and no time on copying patches. Each function returns false, having done nothing, if there are
// too few filters or positions for that to pay.
namespace foothill::kernels {

bool TryDirectConvolution(const Call& call);

// The pixels that leave one remainder when divided by the stride are a plain convolution with some of the taps.
bool TryDirectTransposedConvolution(const Call& call);

}  // namespace foothill::kernels
