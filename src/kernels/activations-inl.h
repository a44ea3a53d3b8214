// The opcodes of activation functions and their gradients, under the conventions of arithmetic-inl.h. A NaN passes
// through each of them.

template <class V>
FOOTHILL_ARITHMETIC V Threshold(V x, V threshold, V value) {
  return Select(x <= threshold, value, x);
}

template <class V>
FOOTHILL_ARITHMETIC V Relu(V x) {
  return Threshold(x, V(0), V(0));
}

template <class V>
FOOTHILL_ARITHMETIC V LeakyRelu(V x, V slope) {
  return Select(x > 0, x, x * slope);
}

template <class V>
FOOTHILL_ARITHMETIC V Elu(V x, V alpha, V input_scale) {
  return Select(x > 0, x, alpha * Expm1(x * input_scale));
}

template <class V>
FOOTHILL_ARITHMETIC V Sigmoid(V x) {
  return V(1) / (V(1) + Exp(-x));
}

template <class V>
FOOTHILL_ARITHMETIC V Silu(V x) {
  return x / (V(1) + Exp(-x));
}

// The tanh form of GELU is x * Sigmoid(kGeluLinear * x + kGeluCubic * x^3), which does not cancel in the tail.
inline constexpr double kGeluLinear = 1.5957691216057308;
inline constexpr double kGeluCubic = kGeluLinear * 0.044715;

template <class V>
FOOTHILL_ARITHMETIC V Gelu(V x) {
  return x / (V(1) + Exp(x * Fma(x * x, V(-kGeluCubic), V(-kGeluLinear))));
}

template <class V>
FOOTHILL_ARITHMETIC V GeluErf(V x) {
  return x * NormalCdf(x);
}

template <class V>
FOOTHILL_ARITHMETIC V Hardsigmoid(V x) {
  return Select(x <= -3, V(0), Select(x >= 3, V(1), (x + 3) * (1.0 / 6)));
}

template <class V>
FOOTHILL_ARITHMETIC V Hardswish(V x) {
  return x * Hardsigmoid(x);
}

template <class V>
FOOTHILL_ARITHMETIC V Softplus(V x, V beta, V threshold) {
  const V z = x * beta;
  return Select(z > threshold, x, (Relu(z) + Log1p(Exp(-Magnitude(z)))) / beta);
}

template <class V>
FOOTHILL_ARITHMETIC V ThresholdBackward(V gradient, V x, V threshold) {
  return Select(x <= threshold, V(0), gradient);
}

// These two take the forward result.
template <class V>
FOOTHILL_ARITHMETIC V SigmoidBackward(V gradient, V y) {
  return gradient * Conjugate((V(1) - y) * y);
}

template <class V>
FOOTHILL_ARITHMETIC V TanhBackward(V gradient, V y) {
  return gradient * ((V(1) - y) * (V(1) + y));
}

template <class V>
FOOTHILL_ARITHMETIC V SiluBackward(V gradient, V x) {
  const V gate = Sigmoid(x);
  return gradient * gate * Fma(x, V(1) - gate, V(1));
}

template <class V>
FOOTHILL_ARITHMETIC V GeluBackward(V gradient, V x) {
  const V gate = Sigmoid(x * Fma(x * x, V(kGeluCubic), V(kGeluLinear)));
  const V slope = Fma(x * x, V(3 * kGeluCubic), V(kGeluLinear));
  return gradient * gate * Fma(x * (V(1) - gate), slope, V(1));
}

template <class V>
FOOTHILL_ARITHMETIC V GeluErfBackward(V gradient, V x) {
  constexpr double kPeakDensity = 0.3989422804014327;
  return gradient * Fma(x * kPeakDensity, Exp(x * x * -0.5), NormalCdf(x));
}
