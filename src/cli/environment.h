#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace foothill::cli {

// The toolkit directory that holds this program.
std::filesystem::path ToolkitRoot();

// Prints the toolkit's environment as shell commands, which is all that set_env.sh runs.
void PrintEnvironment();

// Becomes `command`, in the toolkit's environment. If it cannot, returns the status that a shell would.
int RunInEnvironment(std::vector<std::string> command);

}  // namespace foothill::cli
