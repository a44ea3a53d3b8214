#pragma once

#include <functional>

#include "harness/check.h"

// An elementwise operator's test is one row. The drivers take it through every dtype that it claims, TestShapes, the
// edge values of each dtype, broadcasting, and each of its forms.
namespace harness {

// Gives the result's dtype for an input dtype.
using ResultType = aclDataType (*)(aclDataType);
inline aclDataType Same(aclDataType dtype) { return dtype; }
inline aclDataType Floating(aclDataType dtype) { return IsFloat(dtype) || IsComplex(dtype) ? dtype : ACL_FLOAT; }
inline aclDataType Boolean(aclDataType /*dtype*/) { return ACL_BOOL; }

struct UnaryRow {
  Api api;  // either may be left out
  Api inplace;
  std::function<Real(Real)> reference;
  std::function<Complex(Complex)> complex;  // needed if the operator claims complex dtypes
  Domain domain;
  Tolerance tolerance;
  ResultType result = Same;
  Args extra;  // the arguments between the input and the output
};

struct BinaryRow {
  Api api;  // any may be left out
  Api scalar;
  Api inplace;
  Api inplace_scalar;
  std::function<Real(Real, Real)> reference;
  std::function<Complex(Complex, Complex)> complex;
  Domain domain;
  Domain other_domain;
  Tolerance tolerance;
  ResultType result = Same;
  Args extra;
  // Which dtypes this row covers, if not all.
  std::function<bool(aclDataType)> covers;
};

void CheckUnary(const UnaryRow& row);
void CheckBinary(const BinaryRow& row);

// Zeros, ones, the ends of the range, infinities and NaN; for 64-bit integers, values past 2^53. None for complex.
Array EdgesOf(aclDataType dtype);

}  // namespace harness

// The start of a BinaryRow for aclnn<Name>Tensor, aclnn<Name>Scalar and their forms in place.
#define FORMS(Name)                                                                             \
  .api = API(Name##Tensor), .scalar = API(Name##Scalar), .inplace = API(Inplace##Name##Tensor), \
  .inplace_scalar = API(Inplace##Name##Scalar)
