#include "check/stacks.h"

#include <cxxabi.h>
#include <dlfcn.h>
#include <execinfo.h>
#include <libbacktrace.h>
#include <link.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <mutex>
#include <set>
#include <span>

// The linker's names for the two ends of this library's code.
extern "C" [[gnu::visibility("hidden")]] const char __ehdr_start[], __etext[];

namespace foothill::check {
namespace {

constexpr size_t kKeptFrames = 8;
constexpr int kMostFrames = 20;

bool IsOurs(void* address) { return address >= __ehdr_start && address <= __etext; }

const Stack* Intern(std::span<void* const> addresses) {
  static constinit std::mutex mutex;
  static auto& stacks = *new std::set<Stack>;
  Stack stack;
  for (void* address : addresses.first(std::min(addresses.size(), kKeptFrames)))
    stack.push_back(reinterpret_cast<uintptr_t>(address));
  const std::lock_guard guard(mutex);
  return &*stacks.insert(std::move(stack)).first;
}

// libbacktrace learns of the loaded libraries once, and cannot free what it has learnt.
backtrace_state* StateForLoadedLibraries() {
  static backtrace_state* state = nullptr;
  static uint64_t known_loads = 0;
  uint64_t loads = 0;
  dl_iterate_phdr(
      [](dl_phdr_info* info, size_t /*size*/, void* count) {
        *static_cast<uint64_t*>(count) = info->dlpi_adds;
        return 1;
      },
      &loads);
  if (state == nullptr || loads != known_loads)
    state = backtrace_create_state(
        nullptr, 0, [](void*, const char*, int) {}, nullptr);
  known_loads = loads;
  return state;
}

// Without parameters and template arguments, which for C++ can fill lines.
std::string ShortName(const char* symbol) {
  if (symbol == nullptr) return {};
  const bool is_mangled = std::string_view(symbol).starts_with("_Z");
  char* demangled = is_mangled ? abi::__cxa_demangle(symbol, nullptr, nullptr, nullptr) : nullptr;
  std::string name = demangled != nullptr ? demangled : symbol;
  std::free(demangled);
  constexpr std::string_view kAnonymous = "(anonymous namespace)::";
  for (size_t at = 0; (at = name.find(kAnonymous)) != std::string::npos;) name.erase(at, kAnonymous.size());
  std::string outer;
  int depth = 0;
  for (const char letter : name) {
    if (depth == 0 && letter == '(') break;
    depth += static_cast<int>(letter == '<');
    if (depth == 0) outer += letter;
    depth -= static_cast<int>(letter == '>' && depth > 0);
  }
  return outer;
}

std::vector<Frame> FramesAt(backtrace_state* state, uintptr_t address) {
  const auto ignore = [](void*, const char*, int) {};
  std::vector<Frame> frames;
  backtrace_pcinfo(
      state, address,
      [](void* found, uintptr_t, const char* file, int line, const char* function) {
        static_cast<std::vector<Frame>*>(found)->push_back({ShortName(function), file != nullptr ? file : "", line});
        return 0;
      },
      ignore, &frames);
  if (frames.empty()) frames.emplace_back();
  if (frames.back().function.empty()) {
    backtrace_syminfo(
        state, address,
        [](void* frame, uintptr_t, const char* symbol, uintptr_t, uintptr_t) {
          static_cast<Frame*>(frame)->function = ShortName(symbol);
        },
        ignore, &frames.back());
  }
  if (Dl_info info; dladdr(reinterpret_cast<void*>(address), &info) != 0) {
    for (Frame& frame : frames) {
      frame.module = std::filesystem::path(info.dli_fname).filename();
      frame.offset = address - reinterpret_cast<uintptr_t>(info.dli_fbase);
    }
  }
  return frames;
}

}  // namespace

const Stack* CaptureStack() {
  void* addresses[kMostFrames];
  void** end = addresses + backtrace(addresses, kMostFrames);
  // A sanitizer's own frames can come before ours.
  return Intern({std::find_if_not(std::find_if(addresses, end, IsOurs), end, IsOurs), end});
}

const Stack* StackOf(const void* return_address) {
  void* const address = const_cast<void*>(return_address);
  return Intern({&address, 1});
}

const Stack* CaptureFaultingStack(uintptr_t instruction) {
  void* addresses[kMostFrames];
  void** end = addresses + backtrace(addresses, kMostFrames);
  void** first = std::find(addresses, end, reinterpret_cast<void*>(instruction));
  if (first == end) return StackOf(reinterpret_cast<void*>(instruction + 1));
  // Resolve steps back from a return address into its call.
  *first = reinterpret_cast<void*>(instruction + 1);
  return Intern({first, end});
}

std::vector<Frame> Resolve(const Stack& stack) {
  static constinit std::mutex mutex;
  const std::lock_guard guard(mutex);
  backtrace_state* state = StateForLoadedLibraries();
  std::vector<Frame> frames;
  for (const uintptr_t address : stack) {
    for (Frame& frame : FramesAt(state, address - 1)) {
      if (frames.emplace_back(std::move(frame)).function == "main") return frames;
    }
  }
  return frames;
}

}  // namespace foothill::check
