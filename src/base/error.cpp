#include "base/error.h"

namespace foothill {

void ThrowFormatted(int code, fmt::string_view format, fmt::format_args args) {
  throw Error(code, fmt::vformat(format, args));
}

}  // namespace foothill
