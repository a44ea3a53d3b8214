#pragma once

#include <cstdint>
#include <span>

#include "aclnn/opdev/common_types.h"
#include "kernels/kernel.h"

// What an executor records.
namespace foothill::opdev {

struct Step;
struct Operand;

// Offsets from a storage's address.
struct ByteSpan {
  int64_t begin;
  int64_t end;
};

// A piece of memory that steps view. Two of the caller's descriptors are two storages, whatever their addresses.
struct Storage {
  enum class Kind : uint8_t { kCallers, kIntermediate, kConstant };

  Kind kind;
  void* address = nullptr;
  int64_t constant_bytes = 0;

  // Which of the caller's descriptors it is. The serial tells whether that is still alive.
  const aclTensor* descriptor = nullptr;
  uint64_t serial = 0;
  const char* argument_names = nullptr;
  int argument = 0;
  int list_position = -1;
  const char* label = nullptr;        // if set, its name in messages
  const Operand* declared = nullptr;  // the descriptor's own view, kept only for observers

  int writes = 0;
  Operand* last_write = nullptr;

  // The planner's.
  int readers = 0;
  int slot = -1;  // its place among the storages that the final steps use
  const Step* last_use = nullptr;
  ByteSpan touched;
  int64_t workspace_offset = -1;
};

// A view whose `data` is not known yet.
struct Operand : kernels::View {
  Storage* storage = nullptr;  // null for an absent optional operand
  int64_t offset = 0;          // in elements
  int version = 0;             // how many writes to the storage were recorded before
  Step* writer = nullptr;      // for an output, its step
  Operand* previous_write = nullptr;
  ByteSpan bytes;  // of a finished plan

  // It reads the caller's data as they were before the launch, whichever outputs overlap them.
  bool IsPristine() const { return storage->kind == Storage::Kind::kCallers && version == 0; }
  // For a view with elements.
  ByteSpan Bytes() const {
    int64_t first = offset;
    int64_t last = offset;
    for (int axis = 0; axis < rank; ++axis) {
      const int64_t span = (shape[axis] - 1) * strides[axis];
      (span < 0 ? first : last) += span;
    }
    return {(first * BitsOf(dtype)) >> 3, ((last + 1) * BitsOf(dtype) + 7) >> 3};
  }
};

// One run of a kernel.
struct Step {
  const kernels::Kernel* kernel;
  const void* params;
  std::span<Operand> inputs;
  std::span<Operand> outputs;
  bool dropped = false;
};

}  // namespace foothill::opdev
