// What each opcode computes, for every back end. A back end includes this inside its own namespace, after defining
// FOOTHILL_ARITHMETIC (the functions' attributes) and the primitives used here. V is a vector of floats, a scalar
// integer or a scalar complex number; there are no branches on floats, only Select. An opcode that is itself a
// primitive, such as Exp, needs no entry.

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

// Written so that NaN passes through.
template <class V>
FOOTHILL_ARITHMETIC V Relu(V x) {
  return Select(x <= 0, V(0), x);
}

template <class V>
FOOTHILL_ARITHMETIC V Sigmoid(V x) {
  return V(1) / (V(1) + Exp(-x));
}
