#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <type_traits>
#include <variant>
#include <vector>

#include "ge/es_tensor_holder.h"
#include "graph/tensor.h"

namespace ge::es {

// A host tensor with a copy of the values. Null if the shape is not a known one.
template <class T>
std::unique_ptr<Tensor> CreateTensor(const T* values, const int64_t* dims, int64_t rank, DataType dtype,
                                     Format format = FORMAT_ND) {
  if (rank < 0 || (rank > 0 && dims == nullptr)) return nullptr;
  const ge::Shape shape(std::vector<int64_t>(dims, dims + rank));
  const int64_t count = rank == 0 ? 1 : shape.GetShapeSize();
  if (count < 0) return nullptr;
  return std::make_unique<Tensor>(TensorDesc(shape, format, dtype), reinterpret_cast<const uint8_t*>(values),
                                  count * sizeof(T));
}

// An operand: a holder, nothing, or numbers that become a Const of INT64 or FLOAT beside the other operands.
class EsTensorLike {
 public:
  EsTensorLike(std::nullptr_t) {}
  EsTensorLike(const EsTensorHolder& holder) : value_(holder) {}
  template <class T, std::enable_if_t<std::is_integral_v<T>, int> = 0>
  EsTensorLike(T number) : value_(Scalar<int64_t>(number, DT_INT64)) {}
  template <class T, std::enable_if_t<std::is_floating_point_v<T>, int> = 0>
  EsTensorLike(T number) : value_(Scalar<float>(number, DT_FLOAT)) {}
  EsTensorLike(const std::vector<int64_t>& numbers) : value_(Vector(numbers, DT_INT64)) {}
  EsTensorLike(const std::vector<float>& numbers) : value_(Vector(numbers, DT_FLOAT)) {}

  const EsTensorHolder* GetHolder() const { return std::get_if<EsTensorHolder>(&value_); }
  const Tensor* GetConstant() const { return std::get_if<Tensor>(&value_); }

 private:
  template <class T>
  static Tensor Scalar(T number, DataType dtype) {
    return *CreateTensor(&number, nullptr, 0, dtype);
  }
  template <class T>
  static Tensor Vector(const std::vector<T>& numbers, DataType dtype) {
    const auto count = static_cast<int64_t>(numbers.size());
    return *CreateTensor(numbers.data(), &count, 1, dtype);
  }

  std::variant<std::monostate, EsTensorHolder, Tensor> value_;
};

}  // namespace ge::es
