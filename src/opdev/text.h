#pragma once

#include <fmt/core.h>

#include <span>
#include <string>

#include "aclnn/opdev/common_types.h"

// How shapes, arrays and formats read in messages.
namespace foothill::opdev {

std::string ListText(std::span<const int64_t> values);
std::string FormatText(op::Format format);

struct TextFormatter {
  static constexpr auto parse(fmt::format_parse_context& context) { return context.begin(); }
  static fmt::format_context::iterator format(const op::Shape& shape, fmt::format_context& context);
  static fmt::format_context::iterator format(const aclIntArray& array, fmt::format_context& context);
  static fmt::format_context::iterator format(op::Format format, fmt::format_context& context);
};

}  // namespace foothill::opdev

template <>
struct fmt::formatter<op::Shape> : foothill::opdev::TextFormatter {};
template <>
struct fmt::formatter<aclIntArray> : foothill::opdev::TextFormatter {};
template <>
struct fmt::formatter<op::Format> : foothill::opdev::TextFormatter {};
