#pragma once

#include <string>
#include <vector>

#include "graph/definition.h"

namespace foothill::graph {

// A built-in node as a program keeps it. The values of a program are numbered.
struct Operation {
  struct Operand {
    int value;
    int port;
    ge::Format format;   // as this node declares it
    std::string source;  // the quoted name of the node that makes it
  };

  std::string Title() const { return TitleOf(name, type); }
  const Port& PortOf(const Operand& operand) const { return known->signature.inputs[operand.port]; }
  bool ReadsData() const { return type != "Shape"; }

  std::string name;
  std::string type;
  const NodeType* known;
  Attributes attributes;
  std::vector<Operand> operands;  // those that are connected
  int first_result = 0;
  std::vector<ge::Format> result_formats;
};

}  // namespace foothill::graph
