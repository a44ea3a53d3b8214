#pragma once

#include <cstdint>

#include "acl/acl.h"

namespace harness {

struct ProgramResult {
  uint64_t digest;  // of all the memory that the program could see
  uint64_t workspace_size;
};

// Records and runs a random sequence of level-0 steps, over views that may overlap one another. The seed alone decides
// the program and its data.
ProgramResult RunRandomProgram(uint64_t seed, aclrtStream stream);

}  // namespace harness
