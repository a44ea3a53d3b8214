#include "harness/elementwise.h"

namespace harness {
namespace {

const Dims kSmallShape = {3, 11};
// Enough work to be shared between threads.
const Dims kLargeShape = {67, 523};

Args Joined(Args first, const Args& extra, const Args& last) {
  first.insert(first.end(), extra.begin(), extra.end());
  first.insert(first.end(), last.begin(), last.end());
  return first;
}

// Shapes matter to the shared loop and not to the dtype, so the full sweep is spent on one dtype of each width.
std::vector<Dims> ShapesFor(aclDataType dtype) {
  if (dtype != ACL_FLOAT && dtype != ACL_FLOAT16 && dtype != ACL_INT64 && dtype != ACL_INT8)
    return {{}, {0}, {17}, kSmallShape};
  std::vector<Dims> shapes = TestShapes();
  if (dtype == ACL_FLOAT) shapes.push_back(kLargeShape);
  return shapes;
}

Array Expected(const UnaryRow& row, const Array& x) {
  Array result(x.shape, row.result(x.dtype));
  // As in PyTorch, an integer becomes a float before the function sees it.
  const Array seen = IsInteger(x.dtype) && IsFloat(result.dtype) ? x.As(result.dtype) : x;
  for (int64_t i = 0; i < x.size(); ++i)
    result.Set(i, IsComplex(x.dtype) ? row.complex(x.Get(i)) : row.reference(seen[i]));
  return result;
}

Array Expected(const BinaryRow& row, const Array& a, const Array& b) {
  return Generate(BroadcastShapes(a.shape, b.shape), row.result(a.dtype), [&](const Dims& index) -> Complex {
    return IsComplex(a.dtype) ? row.complex(a.Get(a.PositionOf(index)), b.Get(b.PositionOf(index)))
                              : row.reference(a(index), b(index));
  });
}

Types CoveredTypes(const BinaryRow& row, const Api& api) {
  Types types = api ? TypesOf(api) : Types();
  if (row.covers) std::erase_if(types, [&](aclDataType dtype) { return !row.covers(dtype); });
  return types;
}

void CheckTensorForm(const BinaryRow& row, aclDataType dtype) {
  const auto check = [&](const Array& a, const Array& b) {
    Check(row.api, Joined({a, b}, row.extra, {Out(Expected(row, a, b), row.tolerance)}));
  };
  const auto check_shapes = [&](const Dims& a, const Dims& b) {
    check(Random(a, dtype, row.domain), Random(b, dtype, row.other_domain));
  };
  for (const Dims& shape : ShapesFor(dtype)) check_shapes(shape, shape);
  check_shapes({4, 1, 19}, {3, 1});
  check_shapes({}, {2, 5});
  check_shapes({2, 0}, {1});
  const Array edges = EdgesOf(dtype);
  if (IsFloat(dtype)) return check(edges.Reshaped({edges.size(), 1}), edges);
  // The product of two extreme integers is more than a reference can hold.
  check(edges, Array({}, dtype, {1}));
  Array divisors = edges;
  std::ranges::replace(divisors.real, 0, 1);
  check(Array({}, dtype, {1}), divisors);
}

// A scalar of the kind that PyTorch passes, with a value that the tensor's dtype holds.
Arg ScalarLike(const Array& value) {
  const aclDataType dtype = value.dtype;
  return Scalar(value.Get(0), IsComplex(dtype)    ? ACL_COMPLEX128
                              : IsFloat(dtype)    ? ACL_DOUBLE
                              : dtype == ACL_BOOL ? ACL_BOOL
                                                  : ACL_INT64);
}

}  // namespace

Array EdgesOf(aclDataType dtype) {
  std::vector<Real> values = {0, 1, LargestOf(dtype), LowestOf(dtype)};
  if (IsFloat(dtype))
    values.insert(values.end(), {-0.0L, -1, 0.5, -2.5, 100, -100, UlpOf(dtype, 0), kInf, -kInf, kNan});
  if (dtype == ACL_INT64) values = {0, 1, -1, 0x1p53L + 1, -0x1p53L - 1, 0x1p61L + 1, -0x1p61L - 1};
  if (IsComplex(dtype)) values.clear();
  return {{static_cast<int64_t>(values.size())}, dtype, values};
}

void CheckUnary(const UnaryRow& row) {
  for (const aclDataType dtype : row.api ? TypesOf(row.api) : Types()) {
    const auto check = [&](const Array& x) {
      Check(row.api, Joined({x}, row.extra, {Out(Expected(row, x), row.tolerance)}));
    };
    for (const Dims& shape : ShapesFor(dtype)) check(Random(shape, dtype, row.domain));
    check(EdgesOf(dtype));
  }
  for (const aclDataType dtype : row.inplace ? TypesOf(row.inplace) : Types()) {
    for (const Array& x : {Random(kSmallShape, dtype, row.domain), EdgesOf(dtype)}) {
      Check(row.inplace, Joined({InOut(x, Expected(row, x), row.tolerance)}, row.extra, {}));
    }
  }
  if (!row.api) return;
  const Array x = Random({2, 3}, TypesOf(row.api)[0]);
  Refuses(row.api, Joined({x}, row.extra, {AnyOut({3, 2}, row.result(x.dtype))}), "is [3, 2], but must be [2, 3]");
}

void CheckBinary(const BinaryRow& row) {
  for (const aclDataType dtype : CoveredTypes(row, row.api)) CheckTensorForm(row, dtype);
  const auto check_form = [&](const Api& api, bool with_scalar, bool in_place) {
    for (const aclDataType dtype : CoveredTypes(row, api)) {
      if (in_place && row.result(dtype) != dtype && row.result(dtype) != ACL_BOOL) continue;
      const Array a = Random(kSmallShape, dtype, row.domain);
      const Array b = Random(with_scalar ? Dims() : Dims{kSmallShape.back()}, dtype, row.other_domain);
      const Arg other = with_scalar ? ScalarLike(b) : b;
      const Array expected = Expected(row, a, b);
      Check(api, in_place ? Joined({InOut(a, expected, row.tolerance), other}, row.extra, {})
                          : Joined({a, other}, row.extra, {Out(expected, row.tolerance)}));
    }
  };
  check_form(row.scalar, true, false);
  check_form(row.inplace, false, true);
  check_form(row.inplace_scalar, true, true);

  const auto zeros = [&](const Api& api, const Dims& shape) { return Array(shape, CoveredTypes(row, api)[0]); };
  if (row.api) {
    const Arg out = AnyOut({2, 3}, row.result(zeros(row.api, {}).dtype));
    Refuses(row.api, Joined({zeros(row.api, {2, 3}), zeros(row.api, {2})}, row.extra, {out}), "do not broadcast");
    Refuses(row.api, Joined({zeros(row.api, {3}), zeros(row.api, {3})}, row.extra, {out}),
            "is [2, 3], but must be [3]");
  }
  if (row.inplace) {
    Refuses(row.inplace, Joined({zeros(row.inplace, {3}), zeros(row.inplace, {2, 3})}, row.extra, {}),
            "is [3], but must be [2, 3]");
  }
}

}  // namespace harness
