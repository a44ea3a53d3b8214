#include "cli/environment.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace foothill::cli {
namespace {

struct Variable {
  const char* name;
  std::string value;
};

// An empty entry would mean the current directory, and an earlier copy of `folder` would pile up.
Variable Prepended(const char* name, const std::string& folder) {
  const char* current = std::getenv(name);
  std::istringstream entries(current != nullptr ? current : "");
  std::string value = folder;
  for (std::string entry; std::getline(entries, entry, ':');) {
    if (!entry.empty() && entry != folder) value += ':' + entry;
  }
  return {name, value};
}

std::vector<Variable> ToolkitEnvironment() {
  const std::filesystem::path root = ToolkitRoot();
  if (root.native().find_first_of(":;") != std::string::npos) {
    throw std::runtime_error(fmt::format(
        "the toolkit's path, {}, has a colon or semicolon, which would split a search path\nMove the toolkit.",
        root.native()));
  }
  return {
      {"ASCEND_HOME_PATH", root},
      {"ASCEND_TOOLKIT_HOME", root},
      {"ASCEND_AICPU_PATH", root},
      {"ASCEND_CUSTOM_PATH", root},
      {"ASCEND_OPP_PATH", root / "opp"},
      {"TOOLCHAIN_HOME", root / "toolkit"},
      Prepended("PATH", root / "bin"),
      Prepended("LD_LIBRARY_PATH", root / "lib64"),
      Prepended("CMAKE_PREFIX_PATH", root / "lib64/cmake"),
      Prepended("PYTHONPATH", root / "python/site-packages"),
  };
}

std::string QuotedForShell(const std::string& text) {
  std::string quoted = "'";
  for (const char letter : text) quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return quoted + "'";
}

}  // namespace

std::filesystem::path ToolkitRoot() {
  const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe");
  std::filesystem::path root = program.parent_path().parent_path();
  if (!std::filesystem::exists(root / "lib64/libfoothill.so")) {
    throw std::runtime_error(
        fmt::format("{} is not inside a toolkit directory\nRun the one in the toolkit's bin, or a symbolic link to it.",
                    program.native()));
  }
  return root;
}

void PrintEnvironment() {
  for (const Variable& variable : ToolkitEnvironment()) {
    fmt::print("export {}={}\n", variable.name, QuotedForShell(variable.value));
  }
}

int RunInEnvironment(char* const* command) {
  for (const Variable& variable : ToolkitEnvironment()) setenv(variable.name, variable.value.c_str(), 1);
  execvp(command[0], command);

  const int cause = errno;
  fmt::print(stderr, "foothill: cannot run {}: {}\n", command[0], std::strerror(cause));
  return cause == ENOENT ? 127 : 126;
}

}  // namespace foothill::cli
