#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "graph/ascend_string.h"
#include "graph/tensor.h"

namespace ge {

// A parameter that takes any kind of string, and keeps std::string out of the library's symbols.
class Text {
 public:
  Text(const char* text) : view_(text != nullptr ? text : "") {}
  Text(const std::string& text) : view_(text) {}
  Text(const AscendString& text) : view_(text.View()) {}

  std::string_view View() const { return view_; }

 private:
  std::string_view view_;
};

// The value of a node's attribute. A DataType is an Int.
struct AttrValue {
  using Int = int64_t;
  using Float = float;
  using Bool = bool;
  using String = AscendString;
  using Type = DataType;
  using ListInt = std::vector<int64_t>;
  using ListFloat = std::vector<float>;
  using ListString = std::vector<AscendString>;
  using Tensor = ge::Tensor;

  template <class T, std::enable_if_t<std::is_arithmetic_v<T> || std::is_enum_v<T>, int> = 0>
  AttrValue(T number) : value(static_cast<Widened<T>>(number)) {}
  AttrValue(const char* text) : value(String(text)) {}
  AttrValue(const std::string& text) : value(String(text.data(), text.size())) {}
  AttrValue(const String& text) : value(text) {}
  template <class T, std::enable_if_t<std::is_arithmetic_v<T> || std::is_enum_v<T>, int> = 0>
  AttrValue(const std::vector<T>& numbers)
      : value(std::conditional_t<std::is_floating_point_v<T>, ListFloat, ListInt>(numbers.begin(), numbers.end())) {}
  AttrValue(std::initializer_list<int64_t> numbers) : value(ListInt(numbers)) {}
  AttrValue(const ListString& texts) : value(texts) {}
  AttrValue(const Tensor& tensor) : value(tensor.Clone()) {}

  std::variant<Int, Float, Bool, String, ListInt, ListFloat, ListString, Tensor> value;

 private:
  template <class T>
  using Widened =
      std::conditional_t<std::is_same_v<T, bool>, Bool, std::conditional_t<std::is_floating_point_v<T>, Float, Int>>;
};

}  // namespace ge
