// The observer behind FOOTHILL_TRACE. It writes Chrome's trace-event format, in the form that needs no closing bracket,
// and one event at a time, so that the file is whole up to a crash.
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cmath>
#include <cstring>
#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <nlohmann/json.hpp>

#include "acl/acl_base.h"
#include "base/error.h"
#include "base/settings.h"
#include "runtime/errors.h"
#include "runtime/observer.h"
#include "runtime/output_file.h"

namespace foothill::trace {
namespace {

using Json = nlohmann::ordered_json;
using runtime::Activity;
using runtime::Place;
using runtime::Region;

// A second process that is given the same name while the first still writes gets a file beside it.
int OpenTrace(std::string& path) {
  int file = open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
  if (file >= 0 && flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    close(file);
    path += fmt::format(".{}", getpid());
    file = open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
  }
  if (file < 0 || (ftruncate(file, 0) != 0 && errno != EINVAL))
    Fail(ACL_ERROR_INVALID_FILE, "cannot write the trace \"{}\": {}", path, std::strerror(errno));
  return file;
}

class Tracer final : public runtime::Observer {
 public:
  Tracer() : path_(runtime::WithProcessId(GetSettings().trace)), file_(OpenTrace(path_)) { Write("[\n"); }

  void Allocated(const Region& region, bool /*has_content*/) override { Count(region, 1); }
  void Freed(const Region& region) override { Count(region, -1); }

  void Submitted(const Place& place, const Activity& activity) override {
    const std::lock_guard guard(mutex_);
    Track& track = TrackOf(place);
    track.last = std::make_shared<Moment>();
    track.queue.push_back({&activity, track.last, std::exchange(track.awaited, {})});
  }

  void Starting(const Place& place, const Activity& activity) override {
    Json args = Json::object();
    for (const runtime::Access& tensor : activity.tensors)
      args[tensor.argument] = fmt::format("{} [{}]", tensor.dtype, fmt::join(tensor.shape, ", "));
    if (activity.workspace_asked > 0) args["workspace bytes"] = activity.workspace_asked;
    if (activity.kind == Activity::Kind::kCopy)
      args["bytes"] = activity.accesses[0].shape[0] * activity.accesses[0].shape[1];
    const std::lock_guard guard(mutex_);
    Track& track = TrackOf(place);
    const Moment now = {track.process, track.thread, Now()};
    Emit("B", activity.name, now, {{"args", args}});
    track.started.push_back(now.time);
    const auto entry = std::ranges::find(track.queue, &activity, &Queued::activity);
    if (entry == track.queue.end()) return;
    *entry->start = now;
    for (const std::shared_ptr<Record>& record : entry->awaited) {
      if (record->after == nullptr || record->after->time < 0) continue;
      Emit("s", "event", *record->after, {{"cat", "event"}, {"id", ++arrows_}});
      Emit("f", "event", now, {{"cat", "event"}, {"id", arrows_}, {"bp", "e"}});
    }
    track.queue.erase(entry);
  }

  void Finished(const Place& place, const Activity& activity) override {
    const double time = Now();
    const std::lock_guard guard(mutex_);
    Track& track = TrackOf(place);
    Emit("E", activity.name, {track.process, track.thread, time}, Json::object());
    if (activity.kind != Activity::Kind::kOther) {
      Cost& cost = costs_[activity.name];
      cost = {cost.calls + 1, cost.microseconds + time - track.started.back()};
    }
    track.started.pop_back();
  }

  void Recorded(int stream, const void* event) override {
    const std::lock_guard guard(mutex_);
    std::shared_ptr<Record>& record = records_[event];
    if (record == nullptr || record->is_made) record = std::make_shared<Record>();
    *record = {true, tracks_[stream].last};
  }
  void Waited(int stream, const void* event) override {
    const std::lock_guard guard(mutex_);
    std::shared_ptr<Record>& record = records_[event];
    if (record == nullptr) record = std::make_shared<Record>();
    tracks_[stream].awaited.push_back(record);
  }
  void EventWasReset(const void* event) override { Destroyed(event); }
  void Destroyed(const void* handle) override {
    const std::lock_guard guard(mutex_);
    records_.erase(handle);
  }

  bool Exiting() override {
    const std::lock_guard guard(mutex_);
    Write(R"({"ph":"M","name":"process_name","pid":1,"args":{"name":"host"}}])"
          "\n");
    PrintCosts();
    close(std::exchange(file_, -1));
    return true;
  }

 private:
  struct Moment {
    int process = 0;
    int thread = 0;
    double time = -1;  // in microseconds; negative until it has come
  };
  // An arrow runs from the last work before an event's record to the first work after a wait for it.
  struct Record {
    bool is_made = false;
    std::shared_ptr<Moment> after;
  };
  struct Queued {
    const Activity* activity;
    std::shared_ptr<Moment> start;
    std::vector<std::shared_ptr<Record>> awaited;
  };
  struct Track {
    int process = 0;
    int thread = 0;
    std::deque<Queued> queue;
    std::shared_ptr<Moment> last;
    std::vector<std::shared_ptr<Record>> awaited;
    std::vector<double> started;
  };
  struct Cost {
    uint64_t calls = 0;
    double microseconds = 0;
  };

  static constexpr int kHostProcess = 1;

  double Now() const {
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - origin_).count();
  }

  void Write(std::string_view text) {
    if (file_ < 0 || write(file_, text.data(), text.size()) == static_cast<ssize_t>(text.size())) return;
    runtime::Log(runtime::LogLevel::kError,
                 fmt::format("the trace \"{}\" ends early: {}.", path_, std::strerror(errno)));
    close(std::exchange(file_, -1));
  }

  void Emit(const char* phase, const char* name, const Moment& moment, const Json& more) {
    Json event = {{"ph", phase},
                  {"name", name},
                  {"pid", moment.process},
                  {"tid", moment.thread},
                  {"ts", std::round(moment.time * 1000) / 1000}};
    event.update(more);
    Write(event.dump(-1, ' ', false, Json::error_handler_t::replace) + ",\n");
  }

  int ProcessOf(int device) {
    const int process = device < 0 ? kHostProcess : kHostProcess + 1 + device;
    if (device >= 0 && bytes_in_use_.try_emplace(process).second) {
      Emit("M", "process_name", {process, 0, 0}, {{"args", {{"name", fmt::format("device {}", device)}}}});
    }
    return process;
  }

  // Blocking calls get a track for each host thread.
  Track& TrackOf(const Place& place) {
    const bool on_host = place.stream == runtime::kOnHost;
    Track& track = tracks_[on_host ? -gettid() : place.stream];
    if (track.process != 0) return track;
    track.process = ProcessOf(on_host ? -1 : place.device);
    track.thread = 100 + ++named_tracks_;
    const std::string name = on_host ? fmt::format("thread {}", gettid()) : fmt::format("stream {}", place.stream);
    Emit("M", "thread_name", {track.process, track.thread, 0}, {{"args", {{"name", name}}}});
    return track;
  }

  void Count(const Region& region, int sign) {
    const std::lock_guard guard(mutex_);
    const int process = ProcessOf(region.device);
    const int64_t bytes = bytes_in_use_[process] += sign * static_cast<int64_t>(region.requested);
    Emit("C", region.device < 0 ? "pinned memory" : "memory", {process, 0, Now()}, {{"args", {{"bytes", bytes}}}});
  }

  void PrintCosts() const {
    std::vector<std::pair<std::string, Cost>> rows(costs_.begin(), costs_.end());
    std::ranges::stable_sort(rows, std::greater(), [](const auto& row) { return row.second.microseconds; });
    double total = 0;
    for (const auto& [name, cost] : rows) total += cost.microseconds;
    constexpr size_t kRows = 15;
    std::string text = fmt::format("[foothill trace] wrote {}\n  {:<40}{:>10}{:>12}{:>12}{:>8}\n", path_, "Call",
                                   "Count", "Total ms", "Mean us", "Share");
    for (const auto& [name, cost] : std::span(rows).first(std::min(rows.size(), kRows))) {
      text += fmt::format("  {:<40}{:>10}{:>12.3f}{:>12.1f}{:>7.1f}%\n", name, cost.calls, cost.microseconds / 1000,
                          cost.microseconds / static_cast<double>(cost.calls), 100 * cost.microseconds / total);
    }
    std::fputs(text.c_str(), stderr);
  }

  const std::chrono::steady_clock::time_point origin_ = std::chrono::steady_clock::now();
  std::string path_;
  int file_;
  std::mutex mutex_;
  std::map<int, Track> tracks_;
  int named_tracks_ = 0;
  std::map<const void*, std::shared_ptr<Record>> records_;
  uint64_t arrows_ = 0;
  std::map<int, int64_t> bytes_in_use_;
  std::map<std::string, Cost> costs_;
};

const runtime::ObserverFactory kFactory([]() -> runtime::Observer* {
  return *GetSettings().trace != '\0' ? new Tracer : nullptr;
});

}  // namespace
}  // namespace foothill::trace
