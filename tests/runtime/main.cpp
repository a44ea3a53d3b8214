#include <gtest/gtest.h>

// The stock main prints a line, which each test that starts a process of its own would repeat.
int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
