#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <string>

#include "aclnn/opdev/op_errno.h"
#include "harness/arguments.h"
#include "harness/environment.h"

namespace harness {

// Calls the operator and compares its outputs with those expected. It does so with dense, padded, transposed, stepped
// and reversed tensors, with the output on top of an input, and through a repeatable executor, and no other byte may
// change. An operator's first check also tries null, misshapen and mistyped arguments. Returns the workspace size that
// dense tensors needed.
uint64_t Check(const Api& api, const Args& args);

// The call fails with `code`, in whichever phase, and its message names the operator and holds `words`. Unless the
// code is a device fault, no memory changes.
void Refuses(const Api& api, const Args& args, const std::string& words, int code = ACLNN_ERR_PARAM_INVALID);

// For results that only a property can judge: one dense call, which must succeed. Gives the outputs in order.
std::vector<Array> Results(const Api& api, const Args& args);

// Empty if they agree; else the first element that does not.
std::string Mismatch(const Array& actual, const Array& expected, const std::optional<Tolerance>& tolerance);

// Every dtype that the operator claims on this chip.
Types TypesOf(const Api& api);
bool Accepts(const Api& api, aclDataType dtype);

// Ranks 0 to 8, empty ones, and lengths around the widths of vectors and blocks.
const std::vector<Dims>& TestShapes();

// The operators whose values have been looked at so far.
const std::set<std::string>& CheckedOperators();

}  // namespace harness
