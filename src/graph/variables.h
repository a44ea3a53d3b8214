#pragma once

#include <map>
#include <mutex>
#include <string>

#include "graph/definition.h"
#include "graph/value.h"

namespace foothill::graph {

// Holds zeros until it is assigned.
class Variable {
 public:
  const Value& value() const { return value_; }

  void Declare(const Declared& declared, int device);
  // Gives memory to the value that is about to be assigned: the variable's own, unless something else still reads that.
  void Place(Value& next, bool validates_shape, int device) const;
  void Assign(const Value& next);

 private:
  Value value_;
  bool has_dtype_ = false;
  bool has_shape_ = false;
  bool assigned_ = false;
};

// A session's. Whoever compiles or runs a graph that has variables holds the mutex.
struct Variables {
  std::mutex mutex;
  std::map<std::string, Variable> by_name;
};

}  // namespace foothill::graph
