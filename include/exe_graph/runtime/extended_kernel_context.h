#pragma once

#include <cstddef>
#include <limits>

#include "exe_graph/runtime/runtime_attrs.h"

namespace gert {

// What a function of a user's node can learn about that node. Its slots hold the connected inputs, then the outputs,
// and then whatever the derived context adds. An `index` counts those; an `ir_index` counts declarations.
class ExtendedKernelContext {
 public:
  // The slots of one declared input or output, counted from the first input or the first output.
  struct Members {
    size_t first;
    size_t count;
  };
  struct Side {
    const Members* declared;
    size_t declared_count;
    size_t slot_count;
  };
  struct Frame {
    const char* name;
    const char* type;
    const RuntimeAttrs* attributes;
    Side inputs;
    Side outputs;
    void* const* slots;
    size_t slot_count;
    void* const* own_slots;  // what the function itself produces, such as workspaces
    size_t own_slot_count;
  };

  const char* GetNodeName() const { return frame_.name; }
  const char* GetNodeType() const { return frame_.type; }
  const RuntimeAttrs* GetAttrs() const { return frame_.attributes; }
  size_t GetComputeNodeInputNum() const { return frame_.inputs.slot_count; }
  size_t GetComputeNodeOutputNum() const { return frame_.outputs.slot_count; }

  Frame frame_;  // filled in by the engine

 protected:
  // Each gives null if there is no such slot.
  template <class T>
  const T* GetInputPointer(size_t index) const {
    return index < frame_.slot_count ? static_cast<const T*>(frame_.slots[index]) : nullptr;
  }
  template <class T>
  const T* GetDynamicInputPointer(size_t ir_index, size_t member) const {
    return MemberOf<T>(frame_.inputs, 0, ir_index, member);
  }
  template <class T>
  const T* GetDynamicOutputPointer(size_t ir_index, size_t member) const {
    return MemberOf<T>(frame_.outputs, GetComputeNodeInputNum(), ir_index, member);
  }
  template <class T>
  T* GetOutputPointer(size_t index) {
    return index < frame_.own_slot_count ? static_cast<T*>(frame_.own_slots[index]) : nullptr;
  }

 private:
  template <class T>
  const T* MemberOf(const Side& side, size_t first_slot, size_t ir_index, size_t member) const {
    if (ir_index >= side.declared_count || member >= side.declared[ir_index].count) return nullptr;
    return GetInputPointer<T>(first_slot + side.declared[ir_index].first + member);
  }
};

}  // namespace gert
