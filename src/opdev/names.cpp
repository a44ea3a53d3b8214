#include "opdev/names.h"

#include <atomic>
#include <map>
#include <mutex>
#include <string>

#include "aclnn/opdev/op_def.h"
#include "base/spin_lock.h"
#include "opdev/guard.h"

namespace foothill::opdev {
namespace {

std::atomic<const char*> names[1 << kNameBits];

}  // namespace

uint32_t InternName(std::string_view name) {
  static auto& lock = *new SpinLock;
  static auto& ids = *new std::map<std::string, uint32_t, std::less<>>;
  const std::lock_guard guard(lock);
  if (const auto found = ids.find(name); found != ids.end()) return found->second;
  if (ids.size() == std::size(names)) Fail(ACLNN_ERR_INNER, "more than {} operator names are in use", ids.size());
  const auto added = ids.emplace(name, ids.size()).first;
  names[added->second].store(added->first.c_str(), std::memory_order_release);
  return added->second;
}

const char* NameOfId(uint32_t id) { return names[id].load(std::memory_order_acquire); }

}  // namespace foothill::opdev

uint32_t op::GenOpTypeId(const char* name) {
  uint32_t id = 0;
  foothill::opdev::Guard(__func__, [&] { id = foothill::opdev::InternName(&foothill::opdev::NotNull(name, "name")); });
  return id;
}
