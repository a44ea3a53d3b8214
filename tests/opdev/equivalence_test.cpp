// Settings are read once, so these tests compare this process with a second one that has another setting.
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "aclnnop/aclnn_reduce_sum.h"
#include "aclnnop/aclnn_softmax.h"
#include "harness/placement.h"
#include "opdev/random_program.h"
#include "opdev/support.h"

namespace harness {
namespace {

using Numbers = std::vector<uint64_t>;

// Runs the current test again under `setting`, and returns the numbers that it has when it gets here.
Numbers InOtherProcess(std::string setting, const Numbers& own) {
  if (const char* path = std::getenv("FOOTHILL_TEST_ANSWER")) {
    std::ofstream(path).write(reinterpret_cast<const char*>(own.data()),
                              static_cast<std::streamsize>(own.size() * sizeof(uint64_t)));
    _exit(testing::Test::HasFailure() ? 1 : 0);
  }
  const std::string path = testing::TempDir() + "foothill-answer-" + std::to_string(getpid());
  const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
  std::string program = std::filesystem::read_symlink("/proc/self/exe");
  std::string filter = std::string("--gtest_filter=") + test.test_suite_name() + "." + test.name();
  std::string brief = "--gtest_brief=1";
  std::string answer = "FOOTHILL_TEST_ANSWER=" + path;
  char* const arguments[] = {program.data(), filter.data(), brief.data(), nullptr};
  std::vector<char*> environment = {setting.data(), answer.data()};
  for (char** variable = environ; *variable != nullptr; ++variable) environment.push_back(*variable);
  environment.push_back(nullptr);
  pid_t child = 0;
  int status = -1;
  if (posix_spawn(&child, program.c_str(), nullptr, nullptr, arguments, environment.data()) == 0)
    waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
  Numbers other(own.size());
  std::ifstream(path).read(reinterpret_cast<char*>(other.data()),
                           static_cast<std::streamsize>(other.size() * sizeof(uint64_t)));
  std::filesystem::remove(path);
  return other;
}

TEST(Equivalence, FusedAndLiteralReplayGiveTheSameBits) {
  aclrtStream streams[2] = {};
  ASSERT_EQ(aclrtSetDeviceSatMode(ACL_RT_OVERFLOW_MODE_SATURATION), ACL_SUCCESS);
  ASSERT_EQ(aclrtCreateStream(&streams[0]), ACL_SUCCESS);
  ASSERT_EQ(aclrtSetDeviceSatMode(ACL_RT_OVERFLOW_MODE_INFNAN), ACL_SUCCESS);
  ASSERT_EQ(aclrtCreateStream(&streams[1]), ACL_SUCCESS);
  constexpr uint64_t kPrograms = 3000;
  Numbers fused(kPrograms + 1);
  for (uint64_t seed = 0; seed < kPrograms; ++seed) {
    const ProgramResult result = RunRandomProgram(seed, streams[seed % 2]);
    fused[seed] = result.digest;
    fused.back() += result.workspace_size;
  }
  const Numbers literal = InOtherProcess("FOOTHILL_FUSION=0", fused);
  for (uint64_t seed = 0; seed < kPrograms; ++seed) EXPECT_EQ(fused[seed], literal[seed]) << "program " << seed;
  EXPECT_LT(2 * fused.back(), literal.back()) << "fusion should remove most of the workspace";
  for (aclrtStream stream : streams) aclrtDestroyStream(stream);
}

TEST(Equivalence, TheThreadCountDoesNotChangeAnyBit) {
  Numbers digests;
  const auto add = [&](const Api& api, const Args& args) {
    const Bytes bytes = EncodeAll(Results(api, args)[0]);
    digests.push_back(std::hash<std::string>()({bytes.begin(), bytes.end()}));
  };
  const Array x = Random({300, 701}, ACL_FLOAT);
  add(API(ReduceSum), {x, Ints({}), false, ACL_FLOAT, AnyOut({}, ACL_FLOAT)});
  add(API(ReduceSum), {x, Ints({0}), false, ACL_FLOAT, AnyOut({701}, ACL_FLOAT)});
  add(API(ReduceSum), {x, Ints({1}), false, ACL_FLOAT, AnyOut({300}, ACL_FLOAT)});
  add(API(Softmax), {x, 0, AnyOut(x.shape, ACL_FLOAT)});
  EXPECT_EQ(digests, InOtherProcess("FOOTHILL_THREADS=1", digests));
}

}  // namespace
}  // namespace harness
