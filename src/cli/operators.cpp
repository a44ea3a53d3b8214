#include "cli/operators.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "base/dtype.h"
#include "cli/names.h"
#include "foothill/foothill.h"

namespace foothill::cli {
namespace {

static_assert(kFamilyCount == FOOTHILL_FAMILY_COUNT);

std::string NameOfTypes(uint64_t bits) {
  TypeSet types;
  for (int type = 0; type < DT_MAX; ++type) {
    if ((bits >> type & 1) != 0) types = types | TypeSet{static_cast<DType>(type)};
  }
  return NameOf(types);
}

// Families that accept the same dtypes share a line.
void PrintByFamily(const foothillOperatorInfo& info) {
  fmt::print("{}\n", info.name);
  for (int first = 0; first < kFamilyCount; ++first) {
    if (std::find(info.dtypes, info.dtypes + first, info.dtypes[first]) != info.dtypes + first) continue;
    std::string families;
    for (int family = first; family < kFamilyCount; ++family) {
      if (info.dtypes[family] == info.dtypes[first]) {
        families += fmt::format(" {}", WithoutBrand(TraitsOf(static_cast<Family>(family)).name));
      }
    }
    fmt::print(" {:<31} {}\n", families, NameOfTypes(info.dtypes[first]));
  }
}

}  // namespace

int PrintOperators(const std::string& part, std::optional<Family> only) {
  int printed = 0;
  for (size_t index = 0; const foothillOperatorInfo* info = foothillGetOperator(index); ++index) {
    if (strcasestr(info->name, part.c_str()) == nullptr) continue;
    if (only) {
      fmt::print("{:<32} {}\n", info->name, NameOfTypes(info->dtypes[static_cast<int>(*only)]));
    } else {
      PrintByFamily(*info);
    }
    ++printed;
  }
  return printed;
}

}  // namespace foothill::cli
