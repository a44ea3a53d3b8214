#pragma once

#include <string_view>

namespace foothill::cli {

// "910B2" for "Ascend910B2".
inline std::string_view WithoutBrand(std::string_view chip) { return chip.substr(std::string_view("Ascend").size()); }

}  // namespace foothill::cli
