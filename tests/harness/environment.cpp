#include "harness/environment.h"

#include <gtest/gtest.h>

#include <cstdio>
#include <cstdlib>

namespace harness {

Chip CurrentChip() {
  const std::string name = aclrtGetSocName();
  if (name.starts_with("Ascend950")) return Chip::k950;
  if (name.starts_with("Ascend910_93")) return Chip::k910_93;
  if (name.starts_with("Ascend910B")) return Chip::k910B;
  if (name.starts_with("Ascend310")) return name[9] == 'P' ? Chip::k310P : Chip::k310B;
  return Chip::k910;
}

bool Saturates() { return CurrentChip() < Chip::k910B; }

bool Fuses() {
  const char* setting = std::getenv("FOOTHILL_FUSION");
  return setting == nullptr || std::string(setting) != "0";
}

aclrtStream TestStream() {
  static aclrtStream stream = nullptr;
  if (stream == nullptr) aclrtCreateStream(&stream);
  return stream;
}

std::string RecentMessage() {
  const char* message = aclGetRecentErrMsg();
  return message != nullptr ? message : "";
}

}  // namespace harness

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  setenv("ASCEND_GLOBAL_LOG_LEVEL", "4", /*overwrite=*/0);
  if (aclInit(nullptr) == ACL_SUCCESS && aclrtSetDevice(0) == ACL_SUCCESS) return RUN_ALL_TESTS();
  const std::string message = harness::RecentMessage();
  std::puts(message.c_str());
  constexpr int kSkipped = 77;
  return message.find("This machine runs") != std::string::npos ? kSkipped : 1;
}
