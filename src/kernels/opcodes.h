#pragma once

#include <cstdint>

#include "base/dtype.h"

namespace foothill::kernels {

inline constexpr TypeSet kFloatLane = {DT_FLOAT};
inline constexpr TypeSet kRealLanes = {DT_FLOAT, DT_DOUBLE};
inline constexpr TypeSet kIntegerLanes = {DT_INT32, DT_INT64};
inline constexpr TypeSet kComplexLanes = {DT_COMPLEX64, DT_COMPLEX128};
inline constexpr TypeSet kOrderedLanes = kRealLanes | kIntegerLanes;
inline constexpr TypeSet kInexactLanes = kRealLanes | kComplexLanes;
inline constexpr TypeSet kAllLanes = kOrderedLanes | kComplexLanes;
// UINT64 has no arithmetic, but can be compared, chosen and masked.
inline constexpr TypeSet kBitLanes = kIntegerLanes | TypeSet{DT_UINT64};
inline constexpr TypeSet kComparableLanes = kRealLanes | kBitLanes;
inline constexpr TypeSet kEveryLane = kAllLanes | kBitLanes;

inline constexpr double kInfinity = __builtin_inf();

// Every elementwise operation: the function that computes it (see arithmetic-inl.h), its number of operands, the lanes
// in which it exists, and its cost in additions.
#define FOOTHILL_OPCODES(X)                 \
  X(Add, 2, kAllLanes, 1)                   \
  X(Sub, 2, kAllLanes, 1)                   \
  X(Mul, 2, kAllLanes, 1)                   \
  X(AddScaled, 3, kAllLanes, 1)             \
  X(SubScaled, 3, kAllLanes, 1)             \
  X(Div, 2, kInexactLanes, 3)               \
  X(TruncDiv, 2, kOrderedLanes, 4)          \
  X(FloorDiv, 2, kOrderedLanes, 6)          \
  X(Lerp, 3, kRealLanes, 2)                 \
  X(Neg, 1, kAllLanes, 1)                   \
  X(Abs, 1, kAllLanes, 1)                   \
  X(Sign, 1, kAllLanes, 1)                  \
  X(Floor, 1, kRealLanes, 1)                \
  X(Ceil, 1, kRealLanes, 1)                 \
  X(Maximum, 2, kOrderedLanes, 1)           \
  X(Minimum, 2, kOrderedLanes, 1)           \
  X(Clamp, 3, kOrderedLanes, 2)             \
  X(Square, 1, kAllLanes, 1)                \
  X(Cube, 1, kAllLanes, 1)                  \
  X(Reciprocal, 1, kInexactLanes, 3)        \
  X(Sqrt, 1, kInexactLanes, 4)              \
  X(Rsqrt, 1, kInexactLanes, 7)             \
  X(Pow, 2, kAllLanes, 60)                  \
  X(AbsPow, 2, kRealLanes, 60)              \
  X(Exp, 1, kInexactLanes, 5)               \
  X(Log, 1, kInexactLanes, 8)               \
  X(Sin, 1, kInexactLanes, 10)              \
  X(Cos, 1, kInexactLanes, 10)              \
  X(Tanh, 1, kRealLanes, 9)                 \
  X(Erf, 1, kRealLanes, 10)                 \
  X(Eq, 2, kEveryLane, 1)                   \
  X(Ne, 2, kEveryLane, 1)                   \
  X(Lt, 2, kComparableLanes, 1)             \
  X(Le, 2, kComparableLanes, 1)             \
  X(Gt, 2, kComparableLanes, 1)             \
  X(Ge, 2, kComparableLanes, 1)             \
  X(IsClose, 3, kRealLanes, 2)              \
  X(Where, 3, kEveryLane, 1)                \
  X(LogicalAnd, 2, kAllLanes, 1)            \
  X(LogicalOr, 2, kAllLanes, 1)             \
  X(LogicalXor, 2, kAllLanes, 1)            \
  X(BitwiseAnd, 2, kBitLanes, 1)            \
  X(BitwiseOr, 2, kBitLanes, 1)             \
  X(BitwiseXor, 2, kBitLanes, 1)            \
  X(Relu, 1, kOrderedLanes, 1)              \
  X(Threshold, 3, kOrderedLanes, 1)         \
  X(LeakyRelu, 2, kRealLanes, 1)            \
  X(Elu, 3, kRealLanes, 7)                  \
  X(Sigmoid, 1, kInexactLanes, 8)           \
  X(Silu, 1, kFloatLane, 8)                 \
  X(Gelu, 1, kFloatLane, 9)                 \
  X(GeluErf, 1, kFloatLane, 10)             \
  X(Hardsigmoid, 1, kFloatLane, 2)          \
  X(Hardswish, 1, kFloatLane, 2)            \
  X(Softplus, 3, kFloatLane, 20)            \
  X(ThresholdBackward, 3, kOrderedLanes, 1) \
  X(SigmoidBackward, 2, kInexactLanes, 1)   \
  X(TanhBackward, 2, kRealLanes, 1)         \
  X(SiluBackward, 2, kFloatLane, 9)         \
  X(GeluBackward, 2, kFloatLane, 11)        \
  X(GeluErfBackward, 2, kFloatLane, 16)

// The operations that a reduction may apply, each with the value that leaves its other operand unchanged. For
// integers, an infinity stands for that end of the range.
#define FOOTHILL_REDUCTIONS(X) X(Add, 0) X(Maximum, -kInfinity) X(Minimum, kInfinity) X(LogicalAnd, 1) X(LogicalOr, 0)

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
        {"Cast", 1, kEveryLane, 1},
};

constexpr const OpcodeTraits& TraitsOf(Opcode opcode) { return kOpcodeTraits[static_cast<int>(opcode)]; }

}  // namespace foothill::kernels
