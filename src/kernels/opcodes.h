#pragma once

#include <cstdint>

#include "base/dtype.h"

namespace foothill::kernels {

inline constexpr TypeSet kRealLanes = {DT_FLOAT, DT_DOUBLE};
inline constexpr TypeSet kIntegerLanes = {DT_INT32, DT_INT64};
inline constexpr TypeSet kComplexLanes = {DT_COMPLEX64, DT_COMPLEX128};
inline constexpr TypeSet kOrderedLanes = kRealLanes | kIntegerLanes;
inline constexpr TypeSet kInexactLanes = kRealLanes | kComplexLanes;
inline constexpr TypeSet kAllLanes = kOrderedLanes | kComplexLanes;

// Every elementwise operation: the function that computes it (see arithmetic-inl.h), its number of operands, the lanes
// in which it exists, and its cost in additions.
#define FOOTHILL_OPCODES(X)        \
  X(Add, 2, kAllLanes, 1)          \
  X(Sub, 2, kAllLanes, 1)          \
  X(Mul, 2, kAllLanes, 1)          \
  X(AddScaled, 3, kAllLanes, 1)    \
  X(SubScaled, 3, kAllLanes, 1)    \
  X(Div, 2, kInexactLanes, 3)      \
  X(TruncDiv, 2, kOrderedLanes, 4) \
  X(FloorDiv, 2, kOrderedLanes, 6) \
  X(Relu, 1, kOrderedLanes, 1)     \
  X(Exp, 1, kInexactLanes, 5)      \
  X(Sigmoid, 1, kInexactLanes, 8)

// The operations that a reduction may apply, each with the value that leaves its other operand unchanged.
#define FOOTHILL_REDUCTIONS(X) X(Add, 0)

enum class Opcode : uint8_t {
#define FOOTHILL_ENUMERATOR(name, ...) k##name,
  FOOTHILL_OPCODES(FOOTHILL_ENUMERATOR)
#undef FOOTHILL_ENUMERATOR
  // Converts its operand to the result's dtype; a plain copy if they are the same.
  kCast,
};
inline constexpr int kArithmeticOpcodeCount = static_cast<int>(Opcode::kCast);

struct OpcodeTraits {
  const char* name;
  int arity;
  TypeSet lanes;
  int cost;
};

inline constexpr OpcodeTraits kOpcodeTraits[] = {
#define FOOTHILL_TRAITS(name, arity, lanes, cost) {#name, arity, lanes, cost},
    FOOTHILL_OPCODES(FOOTHILL_TRAITS)
#undef FOOTHILL_TRAITS
        {"Cast", 1, kAllLanes | TypeSet{DT_UINT64}, 1},
};

constexpr const OpcodeTraits& TraitsOf(Opcode opcode) { return kOpcodeTraits[static_cast<int>(opcode)]; }

}  // namespace foothill::kernels
