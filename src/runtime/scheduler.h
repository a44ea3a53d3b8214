#pragma once

#include <chrono>
#include <mutex>
#include <optional>

// One lock guards contexts, queues, events, graphs and mappings. No task runs under it, and a launch or synchronise on
// an idle stream does not take it.
namespace foothill::runtime {

using Lock = std::unique_lock<std::mutex>;
using Clock = std::chrono::steady_clock;
using Deadline = std::optional<Clock::time_point>;

Lock LockScheduler();

// Sleeps until something that a thread may wait for has happened. False once the deadline has passed.
bool WaitForProgress(Lock& lock, Deadline deadline = std::nullopt);
void AnnounceProgress();

// While a thread waits to fork, no task may start.
bool ForkIsPending();

}  // namespace foothill::runtime
