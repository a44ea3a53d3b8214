#include "kernels/cpu/routines.h"

#include <limits>
#include <utility>

#include "kernels/cpu/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/routines.cpp"
#include <hwy/foreach_target.h>

#include "kernels/cpu/math-inl.h"

HWY_BEFORE_NAMESPACE();
namespace foothill::kernels::HWY_NAMESPACE {
namespace {

template <Opcode kOpcode>
struct Operation;

#define FOOTHILL_OPERATION(name, ...)               \
  template <>                                       \
  struct Operation<Opcode::k##name> {               \
    template <class... V>                           \
    static HWY_INLINE auto Compute(V... operands) { \
      return name(operands...);                     \
    }                                               \
  };
FOOTHILL_OPCODES(FOOTHILL_OPERATION)
#undef FOOTHILL_OPERATION

template <class T>
constexpr T NearestTo(double value) {
  if constexpr (std::is_integral_v<T>) {
    if (value == kInfinity) return std::numeric_limits<T>::max();
    if (value == -kInfinity) return std::numeric_limits<T>::min();
  }
  return static_cast<T>(value);
}

template <Opcode kOpcode>
struct Reduction {
  static constexpr bool kExists = false;
};

#define FOOTHILL_REDUCTION(name, identity)                 \
  template <>                                              \
  struct Reduction<Opcode::k##name> {                      \
    static constexpr bool kExists = true;                  \
    template <class T>                                     \
    static constexpr T kIdentity = NearestTo<T>(identity); \
  };
FOOTHILL_REDUCTIONS(FOOTHILL_REDUCTION)
#undef FOOTHILL_REDUCTION

template <class Op, class T, size_t... kOperand>
void Apply(const void* const* operands, void* result, int64_t count) {
  const T* const in[] = {static_cast<const T*>(operands[kOperand])...};
  T* const out = static_cast<T*>(result);
  if constexpr (std::is_floating_point_v<T>) {
    ForEachVector<Vec<T>>(count, [=](int64_t i, auto access) HWY_ATTR {
      access.Store(Op::Compute(access.Load(in[kOperand] + i)...), out + i);
    });
  } else {
    for (int64_t i = 0; i < count; ++i) out[i] = Op::Compute(in[kOperand][i]...);
  }
}

// The processor's own maximum, with NaN looked for on the side, is faster than a chain of Maximum.
template <bool kLargest, class T>
HWY_INLINE T ExtremeOfRun(const T* run, int64_t count) {
  using V = Vec<T>;
  const auto signed_as_wanted = [](auto x) HWY_ATTR { return kLargest ? x : -x; };
  V chains[2] = {-kInfinity, -kInfinity};
  // Sizes never cancel, so their sum is NaN only if one of them is.
  V sizes[2] = {0, 0};
  const auto take = [&](int chain, V x) HWY_ATTR {
    chains[chain] = Larger(chains[chain], signed_as_wanted(x));
    sizes[chain] = sizes[chain] + Magnitude(x);
  };
  for (; count >= 2 * V::kLanes; count -= 2 * V::kLanes, run += 2 * V::kLanes) {
    take(0, V::Load(run));
    take(1, V::Load(run + V::kLanes));
  }
  ForEachVector<V>(
      count, [&](int64_t i, auto access) HWY_ATTR { take(0, access.Load(run + i, signed_as_wanted(-kInfinity))); });
  return hn::AllFalse(typename V::D(), IsNan(sizes[0] + sizes[1]).raw)
             ? signed_as_wanted(Larger(chains[0], chains[1]).Largest())
             : NAN;
}

template <Opcode kOpcode, class T>
HWY_INLINE T FoldRun(const T* run, int64_t count) {
  using Op = Operation<kOpcode>;
  [[maybe_unused]] constexpr T kIdentity = Reduction<kOpcode>::template kIdentity<T>;
  if constexpr (std::is_floating_point_v<T> && (kOpcode == Opcode::kMaximum || kOpcode == Opcode::kMinimum)) {
    return ExtremeOfRun<kOpcode == Opcode::kMaximum>(run, count);
  } else if constexpr (std::is_floating_point_v<T>) {
    using V = Vec<T>;
    // Four chains hide the latency of the operation.
    V chains[4] = {kIdentity, kIdentity, kIdentity, kIdentity};
    for (; count >= 4 * V::kLanes; count -= 4 * V::kLanes, run += 4 * V::kLanes) {
#pragma GCC unroll 4
      for (int k = 0; k < 4; ++k) chains[k] = Op::Compute(chains[k], V::Load(run + k * V::kLanes));
    }
    V total = Op::Compute(Op::Compute(chains[0], chains[1]), Op::Compute(chains[2], chains[3]));
    ForEachVector<V>(
        count, [&](int64_t i, auto access) HWY_ATTR { total = Op::Compute(total, access.Load(run + i, kIdentity)); });
    if constexpr (kOpcode == Opcode::kAdd) return total.Sum();
    T lanes[2 * V::kLanes] = {};
    for (int64_t half = V::kLanes / 2; half > 0; half /= 2) {
      total.Store(lanes);
      total = Op::Compute(total, V::Load(lanes + half));
    }
    return hn::GetLane(total.raw);
  } else {
    T total = kIdentity;
    for (int64_t i = 0; i < count; ++i) total = Op::Compute(total, run[i]);
    return total;
  }
}

template <class T>
constexpr int64_t LongestRow() {
  constexpr int64_t kLongestChain = 32;
  if constexpr (std::is_floating_point_v<T>) return 4 * Vec<T>::kLanes * kLongestChain;
  return kIsComplex<T> ? kLongestChain : std::numeric_limits<int64_t>::max();
}

template <Opcode kOpcode, class T>
void FoldEachRow(const void* block, int64_t pitch, int64_t rows, int64_t cols, void* results) {
  for (int64_t row = 0; row < rows; ++row) {
    static_cast<T*>(results)[row] = FoldRun<kOpcode>(static_cast<const T*>(block) + row * pitch, cols);
  }
}

template <Opcode kOpcode, class T>
void FoldEachColumn(const void* block, int64_t pitch, int64_t rows, int64_t cols, void* results) {
  using Op = Operation<kOpcode>;
  const T* const in = static_cast<const T*>(block);
  T* const out = static_cast<T*>(results);
  if constexpr (std::is_floating_point_v<T>) {
    ForEachVector<Vec<T>>(cols, [=](int64_t col, auto access) HWY_ATTR {
      Vec<T> total = access.Load(in + col);
      for (int64_t row = 1; row < rows; ++row) total = Op::Compute(total, access.Load(in + row * pitch + col));
      access.Store(total, out + col);
    });
  } else {
    for (int64_t col = 0; col < cols; ++col) out[col] = in[col];
    for (int64_t row = 1; row < rows; ++row) {
      for (int64_t col = 0; col < cols; ++col) out[col] = Op::Compute(out[col], in[row * pitch + col]);
    }
  }
}

template <Opcode kOpcode, class T, size_t... kOperand>
constexpr Routines MakeRoutines(std::index_sequence<kOperand...> /*operands*/) {
  // Complex numbers are not vectorised, so one build of them serves every instruction set.
  if constexpr (!TraitsOf(kOpcode).lanes.Has(kLaneOfType<T>) || (kIsComplex<T> && HWY_TARGET != HWY_STATIC_TARGET)) {
    return {};
  } else if constexpr (Reduction<kOpcode>::kExists) {
    return {Apply<Operation<kOpcode>, T, kOperand...>, FoldEachRow<kOpcode, T>, FoldEachColumn<kOpcode, T>,
            LongestRow<T>()};
  } else {
    return {Apply<Operation<kOpcode>, T, kOperand...>};
  }
}

template <Opcode kOpcode, class... T>
constexpr void AddRoutines(RoutineTable& table, TypeList<T...> /*lanes*/) {
  const auto operands = std::make_index_sequence<TraitsOf(kOpcode).arity>();
  ((table.entries[static_cast<int>(kOpcode)][LaneIndex(kLaneOfType<T>)] = MakeRoutines<kOpcode, T>(operands)), ...);
}

constexpr RoutineTable kRoutineTable = [] {
  RoutineTable table;
#define FOOTHILL_ADD_ROUTINES(name, ...) AddRoutines<Opcode::k##name>(table, Lanes());
  FOOTHILL_OPCODES(FOOTHILL_ADD_ROUTINES)
#undef FOOTHILL_ADD_ROUTINES
  return table;
}();

}  // namespace
}  // namespace foothill::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace foothill::kernels {

const Routines& RoutinesFor(Opcode opcode, DType lane) {
  const RoutineTable* table = IsComplex(lane) ? &HWY_STATIC_DISPATCH(kRoutineTable) : FOOTHILL_DISPATCH(kRoutineTable);
  return table->entries[static_cast<int>(opcode)][LaneIndex(lane)];
}

}  // namespace foothill::kernels
#endif
