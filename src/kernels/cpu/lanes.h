#pragma once

#include <complex>
#include <cstdint>
#include <type_traits>

#include "base/dtype.h"

// The C++ types behind the dtypes that LaneOf returns.
namespace foothill::kernels {

template <class... T>
struct TypeList {};

using Lanes = TypeList<float, double, int32_t, int64_t, uint64_t, std::complex<float>, std::complex<double>>;
inline constexpr int kLaneCount = 7;
inline constexpr int kWidestLane = sizeof(std::complex<double>);

inline constexpr DType kLaneDTypes[kLaneCount] = {DT_FLOAT,  DT_DOUBLE,    DT_INT32,     DT_INT64,
                                                  DT_UINT64, DT_COMPLEX64, DT_COMPLEX128};

// A lane's position in Lanes.
constexpr int LaneIndex(DType lane) {
  int index = 0;
  while (kLaneDTypes[index] != lane) ++index;
  return index;
}

template <class T>
inline constexpr DType kLaneOfType = []<class... Each>(TypeList<Each...> /*lanes*/) {
  int index = 0;
  static_cast<void>(((!std::is_same_v<T, Each> && ++index != 0) && ...));
  return kLaneDTypes[index];
}(Lanes());

template <class T>
inline constexpr bool kIsComplex = std::is_same_v<T, std::complex<float>> || std::is_same_v<T, std::complex<double>>;

}  // namespace foothill::kernels
