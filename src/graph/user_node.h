#pragma once

#include <memory>

#include "graph/node.h"
#include "graph/program.h"

namespace foothill::graph {

// The stage that calls the functions which IMPL_OP gave the node's type. Throws if it gave none. The sources are the
// connected inputs.
std::unique_ptr<Stage> MakeUserStage(const Node& node);

}  // namespace foothill::graph
