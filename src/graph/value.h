#pragma once

#include <memory>
#include <span>
#include <string>

#include "base/dtype.h"
#include "exe_graph/runtime/shape.h"
#include "graph/tensor.h"
#include "runtime/memory/allocation.h"
#include "runtime/memory/transfer.h"

namespace foothill::graph {

// A row-major tensor that passes between the stages of a run.
struct Value {
  gert::Shape shape;
  DType dtype = DT_FLOAT;
  ge::Format format = ge::FORMAT_ND;
  void* data = nullptr;  // null if it is empty, or is only being inferred
  bool on_host = false;
  std::shared_ptr<void> owner;  // null for the caller's memory

  int64_t Count() const { return shape.GetShapeSize(); }
  size_t Bytes() const { return (Count() * BitsOf(dtype) + 7) / 8; }
  // "FLOAT [2, 3]"
  std::string Describe() const;
  Value WithoutData() const { return {shape, dtype, format}; }
  // Gives it new memory of its own. `device` may be runtime::kHost.
  void Allocate(int device);
};

// These throw if no step could take such a tensor, or if it has too few bytes.
Value Described(std::span<const int64_t> shape, DType dtype, ge::Format format);
Value ValueOf(const ge::Tensor& tensor);
// Likewise, for data that must be in host memory and that the value keeps alive.
Value HostValueOf(const ge::Tensor& tensor);

ge::TensorDesc DescOf(const Value& value);
// Makes `tensor` share the value's memory.
void Assign(ge::Tensor& tensor, const Value& value);

// Null for no bytes. The memory outlives any queued work that uses it.
std::shared_ptr<void> AllocateBytes(int device, size_t bytes);
using runtime::ClearBytes;
using runtime::CopyBytes;
void RequireDeviceMemory(const void* data, size_t bytes);

Value Copied(const Value& value, int device);

// For memory that a thread asks for, perhaps before it has a context.
int CurrentDeviceOrFirst();

}  // namespace foothill::graph
