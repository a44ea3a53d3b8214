#pragma once

#include <cstdint>
#include <initializer_list>

#include "graph/ascend_string.h"
#include "graph/types.h"

namespace ge {

// The dtypes that an input or output of an operator may have.
class TensorType {
 public:
  TensorType(DataType dtype) : TensorType({dtype}) {}
  TensorType(std::initializer_list<DataType> dtypes) {
    for (const DataType dtype : dtypes) bits_ |= uint64_t{1} << dtype;
  }
  // Whichever dtypes the operator's DATATYPE of that name lists.
  TensorType(const char* symbol) : bits_(~uint64_t{0}), symbol_(symbol) {}

  static TensorType ALL() { return ""; }
  static TensorType IndexNumberType() { return {DT_INT32, DT_INT64}; }
  static TensorType FloatingDataType() { return {DT_FLOAT16, DT_BF16, DT_FLOAT, DT_DOUBLE}; }
  static TensorType ComplexDataType() { return {DT_COMPLEX32, DT_COMPLEX64, DT_COMPLEX128}; }
  static TensorType IntegerDataType() {
    return {DT_INT8, DT_INT16, DT_INT32, DT_INT64, DT_UINT8, DT_UINT16, DT_UINT32, DT_UINT64};
  }
  static TensorType UnaryDataType() { return FloatingDataType().With(ComplexDataType()); }
  static TensorType RealNumberType() { return FloatingDataType().With(IntegerDataType()); }
  static TensorType NumberType() { return RealNumberType().With(ComplexDataType()); }
  static TensorType BasicType() { return NumberType(); }

  bool Has(DataType dtype) const { return static_cast<uint32_t>(dtype) < 64 && (bits_ >> dtype & 1) != 0; }
  const AscendString& GetSymbol() const { return symbol_; }

 private:
  TensorType With(const TensorType& other) const {
    TensorType both = *this;
    both.bits_ |= other.bits_;
    return both;
  }

  uint64_t bits_ = 0;
  AscendString symbol_;
};

}  // namespace ge
