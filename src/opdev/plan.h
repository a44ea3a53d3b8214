#pragma once

#include <atomic>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>

#include "aclnn/opdev/op_dfx.h"
#include "aclnn/opdev/op_executor.h"
#include "base/error.h"
#include "opdev/arena.h"
#include "opdev/step.h"
#include "opdev/tensor.h"
#include "opdev/text.h"

namespace foothill::opdev {

// The name at a position in a list such as "self, Optional(bias), out".
std::string ArgumentName(const char* names, int position);

// An output of the caller's whose shape depends on the data.
struct OpenShape {
  const Storage* storage;
  op::Shape shape;
};

// What stands behind an aclOpExecutor: it records steps, and Finish turns them into what phase two replays.
class Plan {
 public:
  Plan();
  ~Plan();

  const char* name() const { return name_; }
  aclOpExecutor* handle() const { return reinterpret_cast<aclOpExecutor*>(handle_.load(std::memory_order_relaxed)); }
  Arena& arena() { return arena_; }

  // Gives the arguments' tensors their names in messages.
  void Declare(const char* names, std::span<const Argument> arguments);
  std::string NameOf(const aclTensor* tensor) const;
  static std::string NameOf(const Storage& storage);
  Storage* FindStorage(const aclTensor* tensor) const;

  // A new intermediate, row-major.
  aclTensor* NewTensor(std::span<const int64_t> shape, DType dtype, op::Format format = ge::FORMAT_ND);
  // A constant of `shape` that holds `values` converted to `dtype`.
  aclTensor* NewConstant(std::span<const int64_t> shape, const void* values, DType values_dtype, DType dtype);
  // A tensor that views memory as the operand does. Nothing is recorded.
  aclTensor* NewView(const Operand& view, op::Format format = ge::FORMAT_ND);

  // The tensor's view, to be changed at will and given to Record. Null gives an absent operand. A tiled tensor is
  // refused; StorageViewOf gives its storage, row-major.
  Operand OperandOf(const aclTensor* tensor);
  Operand StorageViewOf(const aclTensor* tensor);

  // Appends a step, unless its outputs are empty. An output that the kernel only updates keeps what earlier steps
  // wrote there.
  template <class Params>
  void Record(const kernels::Kernel& kernel, const Params& params, std::span<const Operand> inputs,
              std::span<const Operand> outputs) {
    Append(kernel, new (arena_.Reserve<Params>(1)) Params(params), inputs, outputs);
  }
  template <class Params>
  void Record(const kernels::Kernel& kernel, const Params& params, std::initializer_list<Operand> inputs,
              std::initializer_list<Operand> outputs) {
    Record(kernel, params, std::span(inputs.begin(), inputs.size()), std::span(outputs.begin(), outputs.size()));
  }
  // `params` must live in the arena.
  void Append(const kernels::Kernel& kernel, const void* params, std::span<const Operand> inputs,
              std::span<const Operand> outputs);
  // Copies, or casts, between views of one shape.
  void RecordCopy(const Operand& from, const Operand& to);

  // Gives a copy of the shape of `out` for a kernel to correct. Phase two then waits for the launch and writes that
  // shape into the descriptor, so the executor can be neither repeated nor captured.
  op::Shape& LeaveShapeOpen(const aclTensor* out);
  const OpenShape* open_shape() const { return open_shape_; }

  // Fuses the steps and lays out the workspace. Further calls do nothing.
  void Finish();
  bool finished() const { return state_ == State::kFinished; }
  std::span<Step* const> steps() const { return steps_; }
  std::span<Storage* const> used_storages() const { return used_storages_; }
  int64_t workspace_bytes() const { return workspace_bytes_; }
  // Finishes, and gives the size to tell the caller. Under the checker that is never 0 for a plan with work, so that a
  // program which neglects the workspace shows it.
  uint64_t AskForWorkspace();
  uint64_t workspace_asked() const { return workspace_asked_; }
  int64_t estimated_nanoseconds() const { return estimated_nanoseconds_; }

  // Whether level-0 functions throw, as they do for built-in operators, rather than report and return null.
  bool throws = false;
  bool repeatable = false;

 private:
  friend class Handles;
  struct DescriptorIndex;
  enum class State : uint8_t { kRecording, kFailed, kFinished };

  void Reset();
  Storage* NewStorage(Storage::Kind kind);
  Storage* Import(const aclTensor* tensor) {
    Storage* known = FindStorage(tensor);
    return known != nullptr ? known : ImportNew(tensor);
  }
  Storage* ImportNew(const aclTensor* tensor);
  void RecordThroughDenseCopies(const kernels::Kernel& kernel, const void* params, std::span<const Operand> inputs,
                                std::span<const Operand> outputs);
  void CollectStorages();

  std::atomic<uint64_t> handle_ = 0;
  std::atomic<int> references_ = 0;
  int index_ = -1;
  uint32_t generation_ = 0;
  const char* name_ = nullptr;

  State state_ = State::kRecording;
  OpenShape* open_shape_ = nullptr;
  int64_t workspace_bytes_ = 0;
  int64_t estimated_nanoseconds_ = 0;
  uint64_t workspace_asked_ = 0;
  SmallVector<Step*, 8> steps_;
  SmallVector<Storage*, 16> imported_;
  std::unique_ptr<DescriptorIndex> index_of_imported_;  // only for many
  SmallVector<Storage*, 8> used_storages_;
  Arena arena_;
};

}  // namespace foothill::opdev
