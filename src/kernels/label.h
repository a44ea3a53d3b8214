#pragma once

#include <string>

namespace foothill::kernels {

// An operand's name, which is only worked out for a message.
struct Label {
  std::string (*text)(const void* subject);
  const void* subject;

  std::string operator()() const { return text(subject); }
};

}  // namespace foothill::kernels
