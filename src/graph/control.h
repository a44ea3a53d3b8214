#pragma once

#include <memory>
#include <string>
#include <vector>

#include "graph/program.h"

// The stages of If, Case and While. Each waits for the stream in order to read its condition.
namespace foothill::graph {

struct Subprogram {
  std::string name;
  Program program;
};

// The first source chooses the branch, and the others are its inputs.
std::unique_ptr<Stage> MakeChoice(std::string title, bool by_index, std::vector<Subprogram> branches);
std::unique_ptr<Stage> MakeLoop(std::string title, Subprogram condition, Subprogram body);

}  // namespace foothill::graph
