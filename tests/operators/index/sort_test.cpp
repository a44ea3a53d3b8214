#include "aclnnop/aclnn_argmax.h"
#include "aclnnop/aclnn_argmin.h"
#include "aclnnop/aclnn_argsort.h"
#include "aclnnop/aclnn_max_dim.h"
#include "aclnnop/aclnn_min_dim.h"
#include "aclnnop/aclnn_sort.h"
#include "aclnnop/aclnn_topk.h"
#include "harness/elementwise.h"

namespace harness {
namespace {

struct Order {
  Array values;
  Array positions;
};

// The first `kept` entries along an axis of a matrix.
Order Sorted(const Array& x, int axis, bool descending, int64_t kept, bool nan_first = false) {
  Dims shape = x.shape;
  shape[axis] = kept;
  Order order = {Array(shape, x.dtype), Array(shape, ACL_INT64)};
  for (int64_t line = 0; line < x.shape[1 - axis]; ++line) {
    const auto at = [&](int64_t position) { return axis == 0 ? Dims{position, line} : Dims{line, position}; };
    std::vector<std::tuple<bool, Real, int64_t>> keys;
    for (int64_t position = 0; position < x.shape[axis]; ++position) {
      const Real value = x(at(position));
      keys.emplace_back(std::isnan(value) != (descending || nan_first),
                        std::isnan(value) ? 0
                        : descending      ? -value
                                          : value,
                        position);
    }
    std::ranges::sort(keys);
    for (int64_t place = 0; place < kept; ++place) {
      order.positions(at(place)) = std::get<2>(keys[place]);
      order.values(at(place)) = x(at(std::get<2>(keys[place])));
    }
  }
  return order;
}

// Each dtype with many ties and its edge values, in a short row and in a long one.
void ForEachMatrix(const Api& api, const std::function<void(const Array&, int axis, bool descending)>& check) {
  for (const aclDataType dtype : TypesOf(api)) {
    for (const int64_t length : {19, 300}) {
      Array x = Random({2, length}, dtype, {-100, 100});
      for (int64_t i = 0; i < length; ++i) x[i] = std::trunc(x[i] / 30);
      for (const Real edge : EdgesOf(dtype).real) x[RandomInt(0, length - 1)] = x[RandomInt(0, length - 1)] = edge;
      check(x, 1, RandomInt(0, 1) == 0);
    }
  }
  for (const bool descending : {false, true}) {
    check(Random({128, 3}, ACL_FLOAT), 0, descending);
    check(Random({2, 2100}, ACL_FLOAT), 1, descending);
    check(Array({1, 200}, ACL_INT32), 1, descending);
    check(Array({1, 9}, ACL_FLOAT, {1, kInf, kNan, -kInf, -kNan, 0, -0.0L, 0, 2}), 1, descending);
  }
}

TEST(Sort, Values) {
  ForEachMatrix(API(Sort), [](const Array& x, int axis, bool descending) {
    const Order order = Sorted(x, axis, descending, x.shape[axis]);
    Check(API(Sort), {x, true, axis, descending, Out(order.values), Out(order.positions)});
    EXPECT_EQ(Check(API(Argsort), {x, axis - 2, descending, Out(order.positions)}) == 0, Fuses());
  });
  Check(API(Argsort), {Array({}, ACL_FLOAT), 0, false, Out({{}, ACL_INT64})});
  Check(API(Argsort), {Array({2, 0}, ACL_FLOAT), 1, false, Out({{2, 0}, ACL_INT64})});
  Refuses(API(Argsort), {Array({2}, ACL_FLOAT), 0, false, AnyOut({2}, ACL_FLOAT)}, "out is FLOAT");
}

TEST(Topk, Values) {
  ForEachMatrix(API(Topk), [](const Array& x, int axis, bool largest) {
    for (const int64_t k : {int64_t{7}, x.shape[axis] / 2}) {
      const Order order = Sorted(x, axis, largest, k);
      Check(API(Topk), {x, k, axis, largest, true, Out(order.values), Out(order.positions)});
    }
  });
  Refuses(API(Topk), {Array({2}, ACL_FLOAT), 3, 0, true, true, AnyOut({3}, ACL_FLOAT), AnyOut({3}, ACL_INT64)},
          "k is 3, but axis 0 of self [2] has 2 entries");
}

TEST(ArgMax, Values) {
  ForEachMatrix(API(ArgMax), [](const Array& x, int axis, bool largest) {
    const Order order = Sorted(x, axis, largest, 1, true);
    const Array positions = order.positions.Reshaped({order.positions.size()}).As(ACL_INT32);
    EXPECT_EQ(Check(largest ? API(ArgMax) : API(ArgMin), {x, axis, false, Out(positions)}) == 0, Fuses());
    Check(largest ? API(MaxDim) : API(MinDim), {x, axis, true, Out(order.values), Out(order.positions)});
  });
  Refuses(API(ArgMax), {Array({2, 0}, ACL_FLOAT), 1, false, AnyOut({2}, ACL_INT64)},
          "self [2, 0] is empty along axis 1");
}

}  // namespace
}  // namespace harness
