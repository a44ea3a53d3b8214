#include "graph/variables.h"

#include <algorithm>
#include <vector>

#include "graph/errors.h"
#include "opdev/text.h"

namespace foothill::graph {

void Variable::Declare(const Declared& declared, int device) {
  const DType dtype = declared.dtype.value_or(value_.dtype);
  if (has_dtype_ && dtype != value_.dtype)
    Refuse("it is declared as {}, but the session's variable of that name is {}", dtype, value_.dtype);
  const bool gives_shape = declared.dims && std::ranges::all_of(*declared.dims, [](int64_t dim) { return dim >= 0; });
  if (assigned_ || (value_.owner != nullptr && !gives_shape && !declared.dtype)) return;
  Value zeros =
      Described(gives_shape ? std::span<const int64_t>(*declared.dims) : value_.shape, dtype, declared.format);
  zeros.Allocate(device);
  ClearBytes(zeros.data, zeros.Bytes());
  value_ = std::move(zeros);
  has_dtype_ = has_dtype_ || declared.dtype.has_value();
  has_shape_ = has_shape_ || gives_shape;
}

void Variable::Place(Value& next, bool validates_shape, int device) const {
  if (has_dtype_ && next.dtype != value_.dtype) Refuse("value is {}, but the variable is {}", next.dtype, value_.dtype);
  if (has_shape_ && validates_shape && next.shape != value_.shape)
    Refuse("value is {}, but the variable is {}\nClear validate_shape to change its shape.", next.shape, value_.shape);
  next.format = value_.format;
  if (next.Bytes() != value_.Bytes() || value_.owner.use_count() != 1) return next.Allocate(device);
  next.owner = value_.owner;
  next.data = value_.data;
}

void Variable::Assign(const Value& next) {
  value_ = next;
  has_dtype_ = has_shape_ = assigned_ = true;
}

}  // namespace foothill::graph
