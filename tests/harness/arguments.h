#pragma once

#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "aclnn/aclnn_base.h"
#include "harness/array.h"

// How a test writes down an operator and the arguments of one call.
namespace harness {

// The error allowed beyond the one rounding to the output's dtype. Integers must be exact whatever it says.
struct Tolerance {
  double ulps = 0;  // of the dtype that the arithmetic uses, which is FLOAT for FLOAT16 and BF16
  double absolute = 0;
  double relative = 0;
};

struct Arg {
  enum class Kind { kNull, kNumber, kText, kTensor, kScalar, kInts, kFloats, kBools, kTensorList, kScalarList };

  Kind kind = Kind::kNull;
  Real number = 0;
  std::string text;
  Array array;  // a tensor's contents before the call; a scalar's or an array's values
  std::vector<Arg> members;

  // Of tensors.
  bool is_read = true;
  bool is_written = false;
  std::optional<Array> expected;
  std::optional<Tolerance> tolerance;
  aclFormat format = ACL_FORMAT_ND;
  std::optional<Dims> strides;
  std::optional<Dims> view_shape;

  Arg(std::nullptr_t) {}
  template <class T, class = std::enable_if_t<std::is_arithmetic_v<T> || std::is_enum_v<T>>>
  Arg(T value) : kind(Kind::kNumber), number(static_cast<Real>(value)) {}
  Arg(const char* value) : kind(Kind::kText), text(value) {}
  Arg(Array input) : kind(Kind::kTensor), array(std::move(input)) {}

  Arg Labelled(aclFormat label) const;
  // Keeps the tensor out of the sweep over layouts.
  Arg WithStrides(Dims fixed) const;
  // The array is the storage of a tiled tensor whose logical shape is given.
  Arg Tiled(aclFormat tiled_format, Dims logical_shape) const;
};

// An output of copied values, which must match exactly.
Arg Out(Array expected);
// An output of computed values. On a chip that saturates, so does the expectation.
Arg Out(Array expected, Tolerance tolerance);
// An output whose values are not looked at.
Arg AnyOut(const Dims& shape, aclDataType dtype);
Arg InOut(Array before, Array expected, std::optional<Tolerance> tolerance = {});

Arg Scalar(Complex value, aclDataType dtype = ACL_DOUBLE);
Arg Ints(const Dims& values);
Arg Floats(const std::vector<Real>& values);
Arg Bools(const std::vector<Real>& values);
// Of tensors, or of scalars.
Arg List(std::vector<Arg> members);

using Args = std::vector<Arg>;

// One argument as it is passed to C.
struct Slot {
  void* pointer = nullptr;
  Real number = 0;
};

struct Api {
  using PhaseTwo = aclnnStatus (*)(void*, uint64_t, aclOpExecutor*, aclrtStream);

  const char* name = nullptr;
  size_t arity = 0;
  void (*phase_one)() = nullptr;
  aclnnStatus (*invoke)(void (*phase_one)(), const Slot* slots) = nullptr;
  PhaseTwo phase_two = nullptr;

  Api() = default;
  template <class... Parameters>
  Api(const char* name, aclnnStatus (*first)(Parameters...), PhaseTwo second)
      : name(name),
        arity(sizeof...(Parameters) - 2),
        phase_one(reinterpret_cast<void (*)()>(first)),
        invoke(Invoke<Parameters...>),
        phase_two(second) {}
  explicit operator bool() const { return name != nullptr; }

 private:
  template <class T>
  static T From(const Slot& slot) {
    if constexpr (std::is_pointer_v<T>) {
      return static_cast<T>(slot.pointer);
    } else if constexpr (std::is_enum_v<T>) {
      return static_cast<T>(static_cast<int>(slot.number));
    } else {
      return static_cast<T>(slot.number);
    }
  }
  template <class... Parameters>
  static aclnnStatus Invoke(void (*first)(), const Slot* slots) {
    return [&]<size_t... kPosition>(std::index_sequence<kPosition...> /*positions*/) {
      return reinterpret_cast<aclnnStatus (*)(Parameters...)>(first)(From<Parameters>(slots[kPosition])...);
    }
    (std::index_sequence_for<Parameters...>());
  }
};

}  // namespace harness

#define API(Name) ::harness::Api("aclnn" #Name, aclnn##Name##GetWorkspaceSize, aclnn##Name)
