#pragma once

#include "aclnn/opdev/common_types.h"

namespace op {

using ge::GetPrimaryFormat;

// Whether the format tiles its storage, as FRACTAL_NZ does. The others, such as NCHW, only label the axes.
inline bool IsPrivateFormat(Format format) {
  constexpr uint64_t kPlain = 1ULL << ge::FORMAT_ND | 1ULL << ge::FORMAT_NCHW | 1ULL << ge::FORMAT_NHWC |
                              1ULL << ge::FORMAT_HWCN | 1ULL << ge::FORMAT_CHWN | 1ULL << ge::FORMAT_NDHWC |
                              1ULL << ge::FORMAT_NCDHW | 1ULL << ge::FORMAT_DHWCN | 1ULL << ge::FORMAT_DHWNC |
                              1ULL << ge::FORMAT_NC | 1ULL << ge::FORMAT_CN | 1ULL << ge::FORMAT_NCL |
                              1ULL << ge::FORMAT_RESERVED;
  const int32_t primary = GetPrimaryFormat(format);
  return primary < ge::FORMAT_END && (kPlain >> primary & 1) == 0;
}

inline Format ToOpFormat(aclFormat format) {
  return format == ACL_FORMAT_UNDEFINED ? ge::FORMAT_RESERVED : static_cast<Format>(format);
}
inline aclFormat ToAclFormat(Format format) {
  return format == ge::FORMAT_RESERVED ? ACL_FORMAT_UNDEFINED : static_cast<aclFormat>(GetPrimaryFormat(format));
}

FOOTHILL_API ge::AscendString ToString(Format format);

}  // namespace op
