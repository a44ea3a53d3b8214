#pragma once

#include <string>
#include <string_view>

#include "graph/graph.h"

namespace foothill::graph {

std::string DumpText(const Body& body, ge::Graph::DumpFormat format);

// Writes the next file of that format, into the folder that the environment names.
void WriteDump(std::string_view text, ge::Graph::DumpFormat format, std::string_view suffix);

}  // namespace foothill::graph
