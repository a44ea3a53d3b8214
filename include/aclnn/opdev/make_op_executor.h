#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "aclnn/opdev/op_dfx.h"
#include "aclnn/opdev/op_executor.h"
#include "foothill/kernel.h"

// Existing operator sources rely on this header for it.
using namespace std;

#define CREATE_EXECUTOR() UniqueExecutor(__func__)

// Appends a step that runs the kernel registered under `name` (see foothill/kernel.h). It is an aclnnStatus, and needs
// a variable named `executor`.
#define ADD_TO_LAUNCHER_LIST_AICORE(name, ...) ::foothill::AddStep(executor, #name, __VA_ARGS__)
#define OP_INPUT(...) ::foothill::StepTensors(__VA_ARGS__)
#define OP_OUTPUT(...) ::foothill::StepTensors(__VA_ARGS__)
#define OP_ATTR(...) \
  std::initializer_list<::foothill::Attribute> { __VA_ARGS__ }
