#pragma once

#include <string>

#include "acl/acl.h"

// The chip that this process runs as. CTest starts the tests once for each chip and instruction set.
namespace harness {

// In the order of foothillOperatorInfo's dtypes.
enum class Chip { k910, k310P, k310B, k910B, k910_93, k950 };

Chip CurrentChip();
bool Saturates();
bool Fuses();
aclrtStream TestStream();
// What aclGetRecentErrMsg has gathered since the last call.
std::string RecentMessage();

}  // namespace harness
