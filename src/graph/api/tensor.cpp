#include "graph/errors.h"
#include "graph/value.h"

using namespace foothill;
using namespace foothill::graph;

namespace {

void SetCopy(ge::Tensor& tensor, int device, const uint8_t* data, size_t size) {
  if (data == nullptr && size != 0) Refuse("data is null, but size is {}", size);
  const std::shared_ptr<void> copy = AllocateBytes(device, size);
  CopyBytes(copy.get(), data, size);
  tensor.SetData(std::static_pointer_cast<uint8_t>(copy), size);
}

}  // namespace

ge::graphStatus ge::Tensor::SetData(const uint8_t* data, size_t size) {
  return Guard(__func__, [&] { SetCopy(*this, runtime::kHost, data, size); });
}

ge::Tensor ge::Tensor::Clone() const {
  Tensor clone(GetTensorDesc());
  Guard(__func__, [&] {
    const bool on_device = GetPlacement() == kPlacementDevice;
    if (on_device) RequireDeviceMemory(GetData(), GetSize());
    const int device = on_device ? runtime::FindRegion(reinterpret_cast<uintptr_t>(GetData())).device : runtime::kHost;
    SetCopy(clone, device, GetData(), GetSize());
  });
  return clone;
}
