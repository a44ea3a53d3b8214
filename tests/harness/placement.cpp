#include "harness/placement.h"

#include <algorithm>
#include <cstring>

namespace harness {
namespace {

size_t EncodedSize(aclDataType dtype) { return (BitsOf(dtype) + 7) / 8; }

bool RepeatsAlong(const Array& array, size_t axis) {
  const int64_t step = CountOf({array.shape.begin() + static_cast<ptrdiff_t>(axis) + 1, array.shape.end()});
  for (int64_t position = step; position < array.size(); ++position) {
    if (position / step % array.shape[axis] == 0) continue;
    const Complex a = array.Get(position);
    if (a != array.Get(position - step) || std::signbit(a.real()) != std::signbit(array[position - step])) return false;
  }
  return array.shape[axis] > 1;
}

Dims StridesFor(const Arg& tensor, Layout layout) {
  const Dims& shape = tensor.array.shape;
  Dims strides(shape.size());
  int64_t next = layout == Layout::kStepped ? 2 : 1;
  for (size_t turn = 0; turn < shape.size(); ++turn) {
    const size_t axis = layout == Layout::kTransposed ? turn : shape.size() - 1 - turn;
    if (layout == Layout::kDense && !tensor.is_written && !tensor.view_shape && RepeatsAlong(tensor.array, axis))
      continue;
    strides[axis] = layout == Layout::kReversed ? -next : next;
    next *= std::max<int64_t>(shape[axis], 1);
    if (layout != Layout::kPadded) continue;
    next += 3;
    if (shape[axis] == 1) strides[axis] = INT64_MAX - 5;
  }
  return strides;
}

}  // namespace

Bytes EncodeAll(const Array& array) {
  const size_t size = EncodedSize(array.dtype);
  Bytes elements(array.size() * size);
  for (int64_t position = 0; position < array.size(); ++position)
    Encode(array.dtype, array.Get(position), &elements[position * size]);
  return elements;
}

Array DecodeAll(const Bytes& elements, const Dims& shape, aclDataType dtype) {
  Array array(shape, dtype);
  for (int64_t position = 0; position < array.size(); ++position) {
    const Complex value = Decode(dtype, &elements[position * EncodedSize(dtype)]);
    array.Set(position, value);
    array[position] = value.real();  // a BOOL byte other than 0 or 1 must show
  }
  return array;
}

Placement::Placement(const Arg& tensor, Layout layout) : bits_(BitsOf(tensor.array.dtype)) {
  if (tensor.view_shape || tensor.strides) layout = Layout::kDense;
  const Dims& shape = tensor.array.shape;
  strides_ = tensor.strides && !tensor.view_shape ? *tensor.strides : StridesFor(tensor, layout);
  places_ = {0};
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    std::vector<int64_t> finer;
    finer.reserve(places_.size() * shape[axis]);
    for (const int64_t place : places_) {
      for (int64_t index = 0; index < shape[axis]; ++index) finer.push_back(place + index * strides_[axis]);
    }
    places_ = std::move(finer);
  }
  if (places_.empty()) return;
  const auto [lowest, highest] = std::ranges::minmax(places_);
  offset_ = (layout == Layout::kPadded ? 3 : 0) - lowest;
  for (int64_t& place : places_) place += offset_;
  buffer_size_ = ((highest + offset_ + 1) * bits_ + 7) / 8;
}

void Placement::Scatter(const Bytes& elements, uint8_t* buffer) const {
  const size_t size = bits_ / 8;
  for (size_t position = 0; position < places_.size(); ++position) {
    const int64_t place = places_[position];
    if (size > 0) {
      std::memcpy(buffer + place * size, &elements[position * size], size);
    } else {
      const int64_t shift = place % 2 * 4;
      buffer[place / 2] = (buffer[place / 2] & (0xF0 >> shift)) | elements[position] << shift;
    }
  }
}

Bytes Placement::Gather(const uint8_t* buffer) const {
  const size_t size = bits_ / 8;
  Bytes elements(places_.size() * std::max<size_t>(size, 1));
  for (size_t position = 0; position < places_.size(); ++position) {
    const int64_t place = places_[position];
    if (size > 0) {
      std::memcpy(&elements[position * size], buffer + place * size, size);
    } else {
      elements[position] = buffer[place / 2] >> (place % 2 * 4) & 0xF;
    }
  }
  return elements;
}

}  // namespace harness
