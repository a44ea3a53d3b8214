#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/placement.h"

namespace harness {

// The tensors among the arguments, members of lists included, each with its contents encoded once.
struct Tensors {
  explicit Tensors(const Args& args);

  std::vector<const Arg*> args;
  std::vector<Bytes> contents;
};

// How one call lays its tensors out.
struct Arrangement {
  std::string name = "dense";
  Layout layout = Layout::kDense;
  bool mixed = false;  // each tensor takes the layout after its predecessor's
  // Puts one tensor into another's memory, `shift` elements on.
  int guest = -1;
  int host = -1;
  int shift = 0;
  // Plans with null addresses, and binds the real ones to a repeatable executor.
  bool rebinds = false;
};

// One call through the C interface. All its tensors lie in one allocation, with poison around and between them.
class Invocation {
 public:
  Invocation(const Api& api, const Args& args, const Tensors& tensors, const Arrangement& arrangement);
  ~Invocation();
  Invocation(const Invocation&) = delete;
  Invocation& operator=(const Invocation&) = delete;

  // Both phases and the synchronise. Gives the first status that is not success.
  int Run();

  const std::string& message() const { return message_; }
  uint64_t workspace_size() const { return workspace_size_; }
  Bytes Contents(size_t tensor) const;
  // Whether any byte changed that is not an element of an output; with `outputs_too`, any byte at all.
  bool TouchedOtherMemory(bool outputs_too) const;

 private:
  Slot Create(const Arg& arg, size_t& next_tensor, bool is_member);
  aclTensor* CreateTensor(size_t tensor);
  int Launch();

  Api api_;
  const Tensors& tensors_;
  bool rebinds_;
  std::vector<Placement> placements_;
  std::vector<size_t> starts_;
  std::vector<aclTensor*> descriptors_;
  std::vector<Slot> slots_;
  std::vector<std::function<void()>> cleanups_;
  Bytes before_;
  Bytes after_;
  uint8_t* device_ = nullptr;
  uint64_t workspace_size_ = 0;
  std::string message_;
};

}  // namespace harness
