// The C interface to descriptors.
#include "opdev/descriptors.h"

#include <algorithm>

#include "aclnn/opdev/data_type_utils.h"
#include "opdev/recycler.h"
#include "opdev/scalar.h"
#include "opdev/tensor.h"
#include "runtime/observer.h"

namespace foothill::opdev {
namespace {

constexpr size_t kPrefix = std::string_view("aclCreate").size();

// Inlined, so that the return address is the program's line. A whole stack for each descriptor would cost too much.
template <class T, class Fill>
[[gnu::always_inline]] inline T* Create(const char* call, const Fill& fill) {
  const void* caller = __builtin_return_address(0);
  return GuardPointer(call, [&] {
    const auto taken = Recycler<T>::Take();
    try {
      fill(*taken.object);
    } catch (...) {
      Recycler<T>::Give(taken.object);
      throw;
    }
    std::atomic_ref(taken.object->serial).store(taken.serial, std::memory_order_relaxed);
    runtime::Notify([&](runtime::Observer& observer) { observer.Created(call + kPrefix, taken.object, caller); });
    return taken.object;
  });
}

template <class T, class Element>
[[gnu::always_inline]] inline T* CreateArray(const char* call, const Element* values, uint64_t size) {
  return Create<T>(call, [&](T& array) {
    CheckArray(values, size);
    array.values.assign(values, values + size);
  });
}

// False if it was destroyed before.
template <class T>
bool Recycle(const T* descriptor) {
  if (descriptor == nullptr || SerialOf(*descriptor) == Descriptor::kOwnedByExecutor) return true;
  auto* owned = const_cast<T*>(descriptor);
  if (std::atomic_ref(owned->serial).exchange(Descriptor::kDestroyed) == Descriptor::kDestroyed) return false;
  if constexpr (std::is_same_v<T, aclTensorList> || std::is_same_v<T, aclScalarList>) {
    // A list may name one member twice.
    for (const auto* member : *owned) Recycle(member);
  }
  if constexpr (requires { owned->values; }) owned->values = {};
  runtime::Notify([&](runtime::Observer& observer) { observer.Destroyed(owned); });
  Recycler<T>::Give(owned);
  return true;
}

template <class T>
aclnnStatus Destroy(const char* call, const T* descriptor) {
  if (Recycle(descriptor)) return ACLNN_SUCCESS;
  return runtime::Report(call, ACLNN_ERR_PARAM_INVALID,
                         "the descriptor was already destroyed\nDestroying a list also destroys its members.");
}

std::span<const int64_t> CheckedDims(const int64_t* dims, uint64_t rank, const char* name) {
  if (rank > 0) NotNull(dims, name);
  if (rank > op::MAX_DIM_NUM) {
    Fail(ACLNN_ERR_PARAM_INVALID, "{} has {} entries, but a descriptor holds at most {}", name, rank, op::MAX_DIM_NUM);
  }
  return {dims, rank};
}

void Init(aclTensor& tensor, const int64_t* view_dims, uint64_t view_rank, aclDataType dtype, const int64_t* strides,
          int64_t offset, aclFormat format, const int64_t* storage_dims, uint64_t storage_rank, void* data) {
  const std::span<const int64_t> view_shape = CheckedDims(view_dims, view_rank, "viewDims");
  const op::Shape storage_shape = ShapeOf(CheckedDims(storage_dims, storage_rank, "storageDims"));
  TensorAccess::Describe(tensor, view_shape, strides, offset, op::ToOpDataType(dtype), op::ToOpFormat(format));
  tensor.SetStorageShape(storage_shape);
  tensor.SetOriginalShape(storage_shape);
  tensor.SetStorageAddr(data);
}

template <class T, class Value, class Getter>
aclnnStatus Get(const char* call, const T* descriptor, Value* result, const Getter& getter) {
  return Guard(call, [&] {
    const T& live = Live(descriptor, "the descriptor");
    NotNull(result, "the result pointer") = getter(live);
  });
}

template <class T>
aclnnStatus GetSize(const char* call, const T* array, uint64_t* size) {
  return Get(call, array, size, [](const T& live) { return live.Size(); });
}

template <class Dims>
aclnnStatus GetDims(const char* call, const aclTensor* tensor, const Dims& (aclTensor::*getter)() const, int64_t** dims,
                    uint64_t* count) {
  return Guard(call, [&] {
    const std::span<const int64_t> values = (Live(tensor, "tensor").*getter)();
    int64_t*& copy = NotNull(dims, "the result pointer");
    NotNull(count, "the count pointer") = values.size();
    copy = new int64_t[values.size()];
    std::ranges::copy(values, copy);
  });
}

}  // namespace

void CheckArray(const void* values, uint64_t size) {
  constexpr uint64_t kLongest = uint64_t{1} << 28;
  if (size > 0 && values == nullptr) Fail(ACLNN_ERR_PARAM_NULLPTR, "value is null, but size is {}", size);
  if (size > kLongest) Fail(ACLNN_ERR_PARAM_INVALID, "size is {}, but an array holds at most 2^28 values", size);
}

}  // namespace foothill::opdev

using namespace foothill::opdev;

aclTensor* aclCreateTensor(const int64_t* viewDims, uint64_t viewDimsNum, aclDataType dataType, const int64_t* stride,
                           int64_t offset, aclFormat format, const int64_t* storageDims, uint64_t storageDimsNum,
                           void* tensorData) {
  return Create<aclTensor>(__func__, [&](aclTensor& tensor) {
    Init(tensor, viewDims, viewDimsNum, dataType, stride, offset, format, storageDims, storageDimsNum, tensorData);
  });
}

aclnnStatus aclInitTensor(aclTensor* tensor, const int64_t* viewDims, uint64_t viewDimsNum, aclDataType dataType,
                          const int64_t* stride, int64_t offset, aclFormat format, const int64_t* storageDims,
                          uint64_t storageDimsNum, void* tensorDataAddr) {
  return Guard(__func__, [&] {
    Init(Live(tensor, "tensor"), viewDims, viewDimsNum, dataType, stride, offset, format, storageDims, storageDimsNum,
         tensorDataAddr);
  });
}

aclScalar* aclCreateScalar(void* value, aclDataType dataType) {
  return Create<aclScalar>(__func__, [&](aclScalar& scalar) { SetScalar(scalar, value, op::ToOpDataType(dataType)); });
}

aclIntArray* aclCreateIntArray(const int64_t* value, uint64_t size) {
  return CreateArray<aclIntArray>(__func__, value, size);
}

aclFloatArray* aclCreateFloatArray(const float* value, uint64_t size) {
  return CreateArray<aclFloatArray>(__func__, value, size);
}

aclBoolArray* aclCreateBoolArray(const bool* value, uint64_t size) {
  return CreateArray<aclBoolArray>(__func__, value, size);
}

aclTensorList* aclCreateTensorList(const aclTensor* const* value, uint64_t size) {
  return CreateArray<aclTensorList>(__func__, const_cast<aclTensor* const*>(value), size);
}

aclScalarList* aclCreateScalarList(const aclScalar* const* value, uint64_t size) {
  return CreateArray<aclScalarList>(__func__, const_cast<aclScalar* const*>(value), size);
}

aclnnStatus aclDestroyTensor(const aclTensor* tensor) { return Destroy(__func__, tensor); }
aclnnStatus aclDestroyScalar(const aclScalar* scalar) { return Destroy(__func__, scalar); }
aclnnStatus aclDestroyIntArray(const aclIntArray* array) { return Destroy(__func__, array); }
aclnnStatus aclDestroyFloatArray(const aclFloatArray* array) { return Destroy(__func__, array); }
aclnnStatus aclDestroyBoolArray(const aclBoolArray* array) { return Destroy(__func__, array); }
aclnnStatus aclDestroyTensorList(const aclTensorList* array) { return Destroy(__func__, array); }
aclnnStatus aclDestroyScalarList(const aclScalarList* array) { return Destroy(__func__, array); }

aclnnStatus aclGetViewShape(const aclTensor* tensor, int64_t** viewDims, uint64_t* viewDimsNum) {
  return GetDims(__func__, tensor, &aclTensor::GetViewShape, viewDims, viewDimsNum);
}

aclnnStatus aclGetViewStrides(const aclTensor* tensor, int64_t** stridesValue, uint64_t* stridesNum) {
  return GetDims(__func__, tensor, &aclTensor::GetViewStrides, stridesValue, stridesNum);
}

aclnnStatus aclGetStorageShape(const aclTensor* tensor, int64_t** storageDims, uint64_t* storageDimsNum) {
  return GetDims(__func__, tensor, &aclTensor::GetStorageShape, storageDims, storageDimsNum);
}

aclnnStatus aclGetViewOffset(const aclTensor* tensor, int64_t* offset) {
  return Get(__func__, tensor, offset, [](const aclTensor& live) { return live.GetViewOffset(); });
}

aclnnStatus aclGetFormat(const aclTensor* tensor, aclFormat* format) {
  return Get(__func__, tensor, format, [](const aclTensor& live) { return op::ToAclFormat(live.GetViewFormat()); });
}

aclnnStatus aclGetDataType(const aclTensor* tensor, aclDataType* dataType) {
  return Get(__func__, tensor, dataType, [](const aclTensor& live) { return op::ToAclDataType(live.GetDataType()); });
}

aclnnStatus aclGetRawTensorAddr(const aclTensor* tensor, void** addr) {
  return Get(__func__, tensor, addr, [](const aclTensor& live) { return live.GetStorageAddr(); });
}

aclnnStatus aclSetRawTensorAddr(aclTensor* tensor, void* addr) {
  return Guard(__func__, [&] { Live(tensor, "tensor").SetStorageAddr(addr); });
}

aclnnStatus aclGetIntArraySize(const aclIntArray* array, uint64_t* size) { return GetSize(__func__, array, size); }
aclnnStatus aclGetFloatArraySize(const aclFloatArray* array, uint64_t* size) { return GetSize(__func__, array, size); }
aclnnStatus aclGetBoolArraySize(const aclBoolArray* array, uint64_t* size) { return GetSize(__func__, array, size); }

aclnnStatus aclGetTensorListSize(const aclTensorList* tensorList, uint64_t* size) {
  return GetSize(__func__, tensorList, size);
}

aclnnStatus aclGetScalarListSize(const aclScalarList* scalarList, uint64_t* size) {
  return GetSize(__func__, scalarList, size);
}
