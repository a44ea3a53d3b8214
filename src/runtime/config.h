#pragma once

#include <memory>
#include <string>
#include <vector>

namespace foothill::runtime {

// Which operators' tensors are written to files.
struct DumpConfig {
  std::string folder;
  bool inputs = false;
  bool outputs = true;
  std::vector<std::string> operators;  // in lower case and without "aclnn"; none means all
};

// Null switches dumps off.
void SetDump(std::shared_ptr<const DumpConfig> dump);
std::shared_ptr<const DumpConfig> CurrentDump();

// What the file given to aclInit asks for. Its other keys only tune the card.
struct Config {
  int default_device = -1;
  bool shares_error_text = false;
  std::shared_ptr<const DumpConfig> dump;
};

// Empty for a null or empty path.
std::string ReadConfigFile(const char* path);
Config ParseConfig(const std::string& text);

}  // namespace foothill::runtime
