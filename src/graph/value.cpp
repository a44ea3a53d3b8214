#include "graph/value.h"

#include "aclnn/opdev/format_utils.h"
#include "base/integers.h"
#include "graph/errors.h"
#include "kernels/view.h"
#include "opdev/tensor.h"
#include "opdev/text.h"
#include "runtime/context.h"

namespace foothill::graph {
namespace {

using runtime::Region;

// From here on, the heap's fresh small pages cost more to touch than most kernels take.
constexpr size_t kLargeHostBytes = 128 << 10;
constexpr int64_t kMostElements = int64_t{1} << 48;

}  // namespace

std::string Value::Describe() const { return fmt::format("{} {}", dtype, shape); }

void Value::Allocate(int device) {
  owner = AllocateBytes(device, Bytes());
  data = owner.get();
  on_host = device == runtime::kHost;
}

Value Described(std::span<const int64_t> shape, DType dtype, ge::Format format) {
  if (!kNumericTypes.Has(dtype)) Refuse("the dtype is {}, which no node takes", dtype);
  if (shape.size() > kernels::kMaxRank)
    Refuse("the shape has {} axes, but the limit is {}", shape.size(), kernels::kMaxRank);
  int64_t count = 1;
  for (const int64_t extent : shape) {
    if (extent < 0) Refuse("the shape {} has a negative extent", opdev::ListText(shape));
    if (__builtin_mul_overflow(count, std::max<int64_t>(extent, 1), &count) || count > kMostElements)
      Refuse("the shape {} has more than 2^48 elements", opdev::ListText(shape));
  }
  // Programs label plain matrices FRACTAL_NZ. Real tiles have at least four axes.
  if (format != ge::FORMAT_ND && op::IsPrivateFormat(format)) {
    if (shape.size() >= 4) Refuse("the format is {}, but a graph takes no tiled tensors", format);
    format = ge::FORMAT_ND;
  }
  return {opdev::ShapeOf(shape), dtype, format};
}

Value ValueOf(const ge::Tensor& tensor) {
  const ge::Shape shape = tensor.GetTensorDesc().GetShape();
  Value value = Described({shape.begin(), shape.end()}, tensor.GetDataType(), tensor.GetFormat());
  value.data = const_cast<uint8_t*>(tensor.GetData());
  value.on_host = tensor.GetPlacement() == ge::kPlacementHost;
  const size_t held = value.data != nullptr ? tensor.GetSize() : 0;
  if (held < value.Bytes()) Refuse("{} takes {} bytes, but the tensor has {}", value.Describe(), value.Bytes(), held);
  return value;
}

Value HostValueOf(const ge::Tensor& tensor) {
  Value value = ValueOf(tensor);
  if (!value.on_host) Refuse("the tensor is on the device, but must be on the host");
  value.owner = std::make_shared<ge::Tensor>(tensor);
  return value;
}

ge::TensorDesc DescOf(const Value& value) {
  ge::Shape shape;
  for (const int64_t extent : value.shape) shape.AppendDim(extent);
  ge::TensorDesc desc(std::move(shape), value.format, value.dtype);
  desc.SetPlacement(value.on_host ? ge::kPlacementHost : ge::kPlacementDevice);
  desc.SetSize(static_cast<int64_t>(value.Bytes()));
  desc.SetRealDimCnt(static_cast<int64_t>(value.shape.GetDimNum()));
  return desc;
}

void Assign(ge::Tensor& tensor, const Value& value) {
  tensor.SetTensorDesc(DescOf(value));
  tensor.SetData(std::shared_ptr<uint8_t>(value.owner, static_cast<uint8_t*>(value.data)), value.Bytes());
}

std::shared_ptr<void> AllocateBytes(int device, size_t bytes) {
  if (bytes == 0) return nullptr;
  if (device == runtime::kHost && bytes < kLargeHostBytes)
    return std::make_shared_for_overwrite<std::max_align_t[]>(CeilDiv(bytes, sizeof(std::max_align_t)));
  const Region::Kind kind = device == runtime::kHost ? Region::Kind::kPinned : Region::Kind::kDevice;
  return {runtime::Allocate(device, bytes, 0), [kind](void* memory) {
            // The caller may have freed an output by mistake.
            Guard("the release of a tensor", [&] { runtime::Free(memory, kind); });
          }};
}

void RequireDeviceMemory(const void* data, size_t bytes) {
  if (bytes == 0) return;
  const auto address = reinterpret_cast<uintptr_t>(data);
  const Region region = runtime::FindRegion(address);
  if (region.kind != Region::Kind::kDevice)
    Refuse("the data at {} are not in device memory\nThey are the host's, or were already freed.", data);
  if (bytes > region.end - address)
    Refuse("{} bytes from offset {} do not fit an allocation of {}", bytes, address - region.begin, region.requested);
}

Value Copied(const Value& value, int device) {
  Value copy = value.WithoutData();
  copy.Allocate(device);
  CopyBytes(copy.data, value.data, value.Bytes());
  return copy;
}

int CurrentDeviceOrFirst() {
  try {
    return runtime::CurrentContext().device;
  } catch (const Error&) {
    return 0;
  }
}

}  // namespace foothill::graph
