#pragma once

#include "base/overflow.h"
#include "graph/node.h"
#include "graph/program.h"
#include "graph/variables.h"

namespace foothill::graph {

struct Target {
  int device;
  Overflow overflow;
  Variables& variables;
};

// Checks a graph, prunes it, folds its constants and cuts it into stages. Shapes are left to the stages.
Program Compile(const Body& body, const Target& target);

}  // namespace foothill::graph
