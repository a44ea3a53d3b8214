#pragma once

#include <cstring>
#include <initializer_list>

#include "acl/acl.h"
#include "base/error.h"

namespace foothill::runtime {

// Reports the exception being handled. The `probed` codes are answers that correct programs expect, and stay quiet.
aclError ReportFailure(const char* call, std::initializer_list<int> probed);

// Runs the body of a C entry point, and turns what it throws into a status and a message.
template <class Body>
aclError Guard(const char* call, Body body, std::initializer_list<int> probed = {}) {
  try {
    body();
    return ACL_SUCCESS;
  } catch (...) {
    return ReportFailure(call, probed);
  }
}

template <class T>
T* NotNull(T* pointer, const char* name) {
  if (pointer == nullptr) Fail(ACL_ERROR_INVALID_PARAM, "{} is null", name);
  return pointer;
}

// A C caller can pass any number for an enum, which C++ may not read as one.
template <class Enum>
int NumberOf(const Enum& value) {
  static_assert(sizeof(Enum) == sizeof(int));
  int number = 0;
  std::memcpy(&number, &value, sizeof(number));
  return number;
}

template <class Enum>
Enum InRange(const Enum& value, Enum first, Enum last, const char* name) {
  const int number = NumberOf(value);
  if (number < first || number > last) {
    Fail(ACL_ERROR_INVALID_PARAM, "{} is {}\nAccepted: {} to {}.", name, number, NumberOf(first), NumberOf(last));
  }
  return value;
}

}  // namespace foothill::runtime

#define NOT_NULL(argument) ::foothill::runtime::NotNull(argument, #argument)
#define IN_RANGE(argument, first, last) ::foothill::runtime::InRange(argument, first, last, #argument)
