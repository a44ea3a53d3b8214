#pragma once

#include <unistd.h>

#include <filesystem>
#include <string>

namespace foothill::runtime {

// Replaces %p in the file's name, so that each process of a command can have a file of its own.
inline std::string WithProcessId(std::filesystem::path path) {
  std::string name = path.filename();
  if (const size_t at = name.find("%p"); at != std::string::npos) name.replace(at, 2, std::to_string(getpid()));
  return path.replace_filename(name);
}

}  // namespace foothill::runtime
