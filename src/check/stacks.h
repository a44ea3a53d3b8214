#pragma once

#include <cstdint>
#include <string>
#include <vector>

// Where the program made a call.
namespace foothill::check {

// Return addresses outside Foothill, innermost first. Equal stacks are one object, which is never freed.
using Stack = std::vector<uintptr_t>;

const Stack* CaptureStack();
const Stack* StackOf(const void* return_address);
// Inside a signal handler: the stack of the instruction that faulted.
const Stack* CaptureFaultingStack(uintptr_t instruction);

struct Frame {
  std::string function;
  std::string file;  // empty without debug information
  int line = 0;
  std::string module;
  uintptr_t offset = 0;  // within the module
};

// With inlined calls as frames of their own, and nothing beyond main.
std::vector<Frame> Resolve(const Stack& stack);

}  // namespace foothill::check
