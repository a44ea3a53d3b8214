#pragma once

#include <cstdint>
#include <string>

namespace foothill::runtime {

// What a task threw, kept for a later synchronise.
struct Fault {
  int code = 0;
  std::string cause;  // whole sentences
  const char* task = nullptr;
  int stream = 0;
  uint64_t launch = 0;
  uint64_t later_faults = 0;

  // The code and cause of the exception being handled.
  static Fault FromCurrentException(const char* task);

  // The message of the Error that reports it.
  std::string Describe() const;
};

}  // namespace foothill::runtime
