#include "foothill/foothill.h"
#include "harness/check.h"

namespace harness {
namespace {

// Runs after all tests, unless only some were asked for.
class EveryOperatorIsTested : public testing::Environment {
  void TearDown() override {
    const testing::UnitTest& run = *testing::UnitTest::GetInstance();
    if (run.test_to_run_count() != run.total_test_count()) return;
    for (size_t index = 0; const foothillOperatorInfo* info = foothillGetOperator(index); ++index) {
      const bool exists_here = info->dtypes[static_cast<int>(CurrentChip())] != 0;
      EXPECT_TRUE(!exists_here || CheckedOperators().contains(info->name))
          << info->name << " has no test of its values";
    }
  }
};

[[maybe_unused]] const testing::Environment* const kRegistered =
    testing::AddGlobalTestEnvironment(new EveryOperatorIsTested);

}  // namespace
}  // namespace harness
