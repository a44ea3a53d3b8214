#pragma once

#include <cstddef>
#include <string_view>

#include "foothill/small_vector.h"

namespace ge {

// A string whose layout is the same under both of libstdc++'s ABIs.
class AscendString {
 public:
  AscendString() : AscendString("") {}
  AscendString(const char* text) : AscendString(text, text != nullptr ? std::string_view(text).size() : 0) {}
  AscendString(const char* text, size_t length) : characters_(text, text != nullptr ? text + length : text) {
    characters_.push_back('\0');
  }

  const char* GetString() const { return characters_.empty() ? "" : characters_.data(); }
  size_t GetLength() const { return characters_.empty() ? 0 : characters_.size() - 1; }
  std::string_view View() const { return {GetString(), GetLength()}; }

  friend bool operator==(const AscendString& a, const AscendString& b) { return a.View() == b.View(); }
  friend bool operator!=(const AscendString& a, const AscendString& b) { return a.View() != b.View(); }
  friend bool operator<(const AscendString& a, const AscendString& b) { return a.View() < b.View(); }
  friend bool operator>(const AscendString& a, const AscendString& b) { return a.View() > b.View(); }
  friend bool operator<=(const AscendString& a, const AscendString& b) { return a.View() <= b.View(); }
  friend bool operator>=(const AscendString& a, const AscendString& b) { return a.View() >= b.View(); }

 private:
  foothill::SmallVector<char, 24> characters_;
};

}  // namespace ge

template <>
struct std::hash<ge::AscendString> {
  size_t operator()(const ge::AscendString& text) const { return std::hash<std::string_view>()(text.View()); }
};
