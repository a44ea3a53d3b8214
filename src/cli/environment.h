#pragma once

#include <filesystem>

namespace foothill::cli {

// The toolkit directory that holds this program.
std::filesystem::path ToolkitRoot();

// Prints the toolkit's environment as shell commands, which is all that set_env.sh runs.
void PrintEnvironment();

// Becomes the null-terminated `command`, in the toolkit's environment. On failure, returns a shell's status.
int RunInEnvironment(char* const* command);

}  // namespace foothill::cli
