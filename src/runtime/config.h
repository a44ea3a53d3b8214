#pragma once

#include <string>

namespace foothill::runtime {

// What the file given to aclInit asks for. Its other keys only tune the card.
struct Config {
  int default_device = -1;
  bool shares_error_text = false;
};

// Empty for a null or empty path.
std::string ReadConfigFile(const char* path);
Config ParseConfig(const std::string& text);

}  // namespace foothill::runtime
