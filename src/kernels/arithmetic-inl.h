// What each opcode computes, for every back end; activations-inl.h has the rest. A back end includes this inside its
// own namespace, after defining FOOTHILL_ARITHMETIC (the functions' attributes) and the primitives used here. V is a
// vector of floats, a scalar integer or a scalar complex number; there are no branches on floats, only Select. An
// opcode that is itself a primitive, such as Exp, needs no entry.

template <class V>
FOOTHILL_ARITHMETIC V Add(V a, V b) {
  return a + b;
}

template <class V>
FOOTHILL_ARITHMETIC V Sub(V a, V b) {
  return a - b;
}

template <class V>
FOOTHILL_ARITHMETIC V Mul(V a, V b) {
  return a * b;
}

template <class V>
FOOTHILL_ARITHMETIC V Div(V a, V b) {
  return a / b;
}

template <class V>
FOOTHILL_ARITHMETIC V AddScaled(V a, V b, V alpha) {
  return Fma(b, alpha, a);
}

template <class V>
FOOTHILL_ARITHMETIC V SubScaled(V a, V b, V alpha) {
  return Fma(b, -alpha, a);
}

template <class V>
FOOTHILL_ARITHMETIC V TruncDiv(V a, V b) {
  if constexpr (std::is_integral_v<V>) {
    // The two divisions that would trap on a CPU. The card leaves their results unspecified.
    return b == 0 ? 0 : b == -1 ? -a : a / b;
  } else {
    return Trunc(a / b);
  }
}

template <class V>
FOOTHILL_ARITHMETIC V FloorDiv(V a, V b) {
  if constexpr (std::is_integral_v<V>) {
    const V quotient = TruncDiv(a, b);
    return quotient - (b != 0 && quotient * b != a && (a < 0) != (b < 0));
  } else {
    // The division may round up to a whole number. The remainder then has the wrong sign.
    const V quotient = Floor(a / b);
    const V remainder = Select(quotient == 0, a, ExactFma(-quotient, b, a));
    return Select(((remainder < 0) & (b > 0)) | ((remainder > 0) & (b < 0)), Floor(quotient - 1), quotient);
  }
}

// Measured from the nearer end, so that the weights 0 and 1 give the ends exactly.
template <class V>
FOOTHILL_ARITHMETIC V Lerp(V start, V end, V weight) {
  const auto is_near_start = Magnitude(weight) < 0.5;
  return Fma(Select(is_near_start, weight, weight - 1), end - start, Select(is_near_start, start, end));
}

template <class V>
FOOTHILL_ARITHMETIC V Neg(V x) {
  return -x;
}

template <class V>
FOOTHILL_ARITHMETIC V Abs(V x) {
  return Magnitude(x);
}

// As in PyTorch, that of a real NaN is 0.
template <class V>
FOOTHILL_ARITHMETIC V Sign(V x) {
  if constexpr (kIsComplex<V>) {
    return x == V(0) ? x : x / Magnitude(x).real();
  } else {
    return Select(x > 0, V(1), Select(x < 0, V(-1), V(0)));
  }
}

template <class V>
FOOTHILL_ARITHMETIC V Ceil(V x) {
  return -Floor(-x);
}

// A NaN wins in these three.
template <class V>
FOOTHILL_ARITHMETIC V Maximum(V a, V b) {
  return Select((a > b) | IsNan(a), a, b);
}

template <class V>
FOOTHILL_ARITHMETIC V Minimum(V a, V b) {
  return Select((a < b) | IsNan(a), a, b);
}

template <class V>
FOOTHILL_ARITHMETIC V Clamp(V x, V low, V high) {
  return Minimum(Maximum(x, low), high);
}

template <class V>
FOOTHILL_ARITHMETIC V Square(V x) {
  return x * x;
}

template <class V>
FOOTHILL_ARITHMETIC V Cube(V x) {
  return x * x * x;
}

template <class V>
FOOTHILL_ARITHMETIC V Reciprocal(V x) {
  return V(1) / x;
}

template <class V>
FOOTHILL_ARITHMETIC V Rsqrt(V x) {
  return V(1) / Sqrt(x);
}

template <std::integral V>
FOOTHILL_ARITHMETIC V Pow(V base, V exponent) {
  if (exponent < 0) return base == 1 || base == -1 ? (exponent % 2 == 0 ? 1 : base) : 0;
  V power = 1;
  for (; exponent != 0; exponent /= 2, base *= base) power *= exponent % 2 == 0 ? 1 : base;
  return power;
}

template <class V>
FOOTHILL_ARITHMETIC V AbsPow(V x, V exponent) {
  return Pow(Magnitude(x), exponent);
}

// A condition is any value but 0, and a truth is 1.
template <class V>
FOOTHILL_ARITHMETIC V Where(V condition, V yes, V no) {
  return Select(condition == V(0), no, yes);
}

template <class V>
FOOTHILL_ARITHMETIC V Eq(V a, V b) {
  return Select(a == b, V(1), V(0));
}

template <class V>
FOOTHILL_ARITHMETIC V Ne(V a, V b) {
  return Select(a != b, V(1), V(0));
}

template <class V>
FOOTHILL_ARITHMETIC V Lt(V a, V b) {
  return Select(a < b, V(1), V(0));
}

template <class V>
FOOTHILL_ARITHMETIC V Le(V a, V b) {
  return Select(a <= b, V(1), V(0));
}

template <class V>
FOOTHILL_ARITHMETIC V Gt(V a, V b) {
  return Select(a > b, V(1), V(0));
}

template <class V>
FOOTHILL_ARITHMETIC V Ge(V a, V b) {
  return Select(a >= b, V(1), V(0));
}

template <class V>
FOOTHILL_ARITHMETIC V IsClose(V a, V b, V tolerance) {
  const V distance = Magnitude(a - b);
  return Select((a == b) | ((distance <= tolerance) & (distance < kInfinity)), V(1), V(0));
}

template <class V>
FOOTHILL_ARITHMETIC V LogicalAnd(V a, V b) {
  return Select((a != V(0)) & (b != V(0)), V(1), V(0));
}

template <class V>
FOOTHILL_ARITHMETIC V LogicalOr(V a, V b) {
  return Select((a != V(0)) | (b != V(0)), V(1), V(0));
}

template <class V>
FOOTHILL_ARITHMETIC V LogicalXor(V a, V b) {
  return Select((a != V(0)) ^ (b != V(0)), V(1), V(0));
}

template <class V>
FOOTHILL_ARITHMETIC V BitwiseAnd(V a, V b) {
  return a & b;
}

template <class V>
FOOTHILL_ARITHMETIC V BitwiseOr(V a, V b) {
  return a | b;
}

template <class V>
FOOTHILL_ARITHMETIC V BitwiseXor(V a, V b) {
  return a ^ b;
}
