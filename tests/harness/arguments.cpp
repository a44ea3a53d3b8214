#include "harness/arguments.h"

namespace harness {
namespace {

Arg OfKind(Arg::Kind kind, Array values) {
  Arg arg(std::move(values));
  arg.kind = kind;
  return arg;
}

Arg Sequence(Arg::Kind kind, aclDataType dtype, const std::vector<Real>& values) {
  return OfKind(kind, Array({static_cast<int64_t>(values.size())}, dtype, values));
}

}  // namespace

Arg Arg::Labelled(aclFormat label) const {
  Arg arg = *this;
  arg.format = label;
  return arg;
}

Arg Arg::WithStrides(Dims fixed) const {
  Arg arg = *this;
  arg.strides = std::move(fixed);
  return arg;
}

Arg Arg::Tiled(aclFormat tiled_format, Dims logical_shape) const {
  Arg arg = Labelled(tiled_format);
  arg.view_shape = std::move(logical_shape);
  return arg;
}

Arg AnyOut(const Dims& shape, aclDataType dtype) {
  Arg arg = Array(shape, dtype);
  arg.is_read = false;
  arg.is_written = true;
  return arg;
}

Arg Out(Array expected) {
  Arg arg = AnyOut(expected.shape, expected.dtype);
  arg.expected = std::move(expected);
  return arg;
}

Arg Out(Array expected, Tolerance tolerance) {
  Arg arg = Out(std::move(expected));
  arg.tolerance = tolerance;
  return arg;
}

Arg InOut(Array before, Array expected, std::optional<Tolerance> tolerance) {
  Arg arg = std::move(before);
  arg.is_written = true;
  arg.expected = std::move(expected);
  arg.tolerance = tolerance;
  return arg;
}

Arg Scalar(Complex value, aclDataType dtype) {
  Array array({}, dtype);
  array.Set(0, value);
  return OfKind(Arg::Kind::kScalar, array);
}

Arg Ints(const Dims& values) { return Sequence(Arg::Kind::kInts, ACL_INT64, {values.begin(), values.end()}); }
Arg Floats(const std::vector<Real>& values) { return Sequence(Arg::Kind::kFloats, ACL_FLOAT, values); }
Arg Bools(const std::vector<Real>& values) { return Sequence(Arg::Kind::kBools, ACL_BOOL, values); }

Arg List(std::vector<Arg> members) {
  Arg arg = nullptr;
  arg.kind =
      !members.empty() && members[0].kind == Arg::Kind::kScalar ? Arg::Kind::kScalarList : Arg::Kind::kTensorList;
  arg.members = std::move(members);
  return arg;
}

}  // namespace harness
