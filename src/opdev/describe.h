#pragma once

#include <string>
#include <vector>

#include "opdev/plan.h"

// What a plan does, told to observers and to the debug log.
namespace foothill::runtime {
struct Activity;
}

namespace foothill::opdev {

class Binding;

void DescribeLaunch(const Plan& plan, const Binding& binding, runtime::Activity& activity);

// Lists a plan's steps before and after planning, with the same names for their operands.
class StepLog {
 public:
  void AddRecorded(const Plan& plan);
  void WriteWithFinal(const Plan& plan);

 private:
  void AddSteps(const Plan& plan);
  std::string NameOf(const Storage& storage);
  std::string TextOf(std::span<const Operand> operands);

  std::string text_;
  std::vector<const Storage*> temporaries_;
};

}  // namespace foothill::opdev
