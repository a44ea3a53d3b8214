#include "opdev/text.h"

#include <fmt/format.h>

#include "aclnn/opdev/data_type_utils.h"
#include "aclnn/opdev/format_utils.h"
#include "aclnn/opdev/shape_utils.h"
#include "base/dtype.h"

namespace foothill::opdev {

std::string ListText(std::span<const int64_t> values) {
  constexpr size_t kMostShown = 32;
  const bool cut = values.size() > kMostShown;
  return fmt::format("[{}{}]", fmt::join(cut ? values.first(kMostShown) : values, ", "), cut ? ", ..." : "");
}

std::string FormatText(op::Format format) {
  switch (ge::GetPrimaryFormat(format)) {
#define FOOTHILL_NAME(name) \
  case ge::FORMAT_##name:   \
    return #name;
    FOOTHILL_NAME(ND)
    FOOTHILL_NAME(NC)
    FOOTHILL_NAME(NCL)
    FOOTHILL_NAME(NCHW)
    FOOTHILL_NAME(NHWC)
    FOOTHILL_NAME(HWCN)
    FOOTHILL_NAME(NCDHW)
    FOOTHILL_NAME(NDHWC)
    FOOTHILL_NAME(NC1HWC0)
    FOOTHILL_NAME(NDC1HWC0)
    FOOTHILL_NAME(FRACTAL_Z)
    FOOTHILL_NAME(FRACTAL_Z_3D)
    FOOTHILL_NAME(FRACTAL_NZ)
#undef FOOTHILL_NAME
    default:
      return fmt::format("format {}", static_cast<int>(format));
  }
}

fmt::format_context::iterator TextFormatter::format(const op::Shape& shape, fmt::format_context& context) {
  return fmt::format_to(context.out(), "{}", ListText(shape));
}

fmt::format_context::iterator TextFormatter::format(const aclIntArray& array, fmt::format_context& context) {
  return fmt::format_to(context.out(), "{}", ListText(array));
}

fmt::format_context::iterator TextFormatter::format(op::Format format, fmt::format_context& context) {
  return fmt::format_to(context.out(), "{}", FormatText(format));
}

}  // namespace foothill::opdev

namespace op {

ge::AscendString ToString(DataType type) { return foothill::NameOf(type).c_str(); }

ge::AscendString ToString(const std::initializer_list<DataType>& types) {
  return foothill::NameOf(foothill::TypeSet(types)).c_str();
}

ge::AscendString ToString(Format format) { return foothill::opdev::FormatText(format).c_str(); }
ge::AscendString ToString(const Shape& shape) { return foothill::opdev::ListText(shape).c_str(); }
ge::AscendString ToString(const Strides& strides) { return foothill::opdev::ListText(strides).c_str(); }

}  // namespace op

ge::AscendString aclTensor::ToString() const {
  return fmt::format("{} {}, strides {}, offset {}, {}", dtype_, view_shape_, foothill::opdev::ListText(strides_),
                     offset_, storage_format_)
      .c_str();
}
