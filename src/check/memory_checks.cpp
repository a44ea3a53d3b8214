#include "check/memory_checks.h"

#include <set>
#include <utility>

#include "check/page_guard.h"
#include "runtime/context.h"
#include "runtime/memory/regions.h"

namespace foothill::check {
namespace {

using runtime::Activity;
using runtime::kOnHost;
using runtime::Region;

constexpr const char* kProgram = "the program";

std::string PlaceText(const Touch& touch) {
  return touch.stream == kOnHost ? "on the host" : fmt::format("on stream {}", touch.stream);
}

Party PartyOf(const Touch& touch) {
  return {touch.call, touch.argument,
          fmt::format("{} {} {}", touch.writes ? "writes" : "reads", touch.argument, PlaceText(touch)), touch.stack};
}

Finding Hazard(const Touch& earlier, const Touch& later) {
  return {.kind = !later.writes    ? Kind::kReadAfterWrite
                  : earlier.writes ? Kind::kWriteAfterWrite
                                   : Kind::kWriteAfterRead,
          .message =
              fmt::format("{} {} memory {} that {} may still be {} {}", later.call, later.writes ? "writes" : "reads",
                          PlaceText(later), earlier.call, earlier.writes ? "writing" : "reading", PlaceText(earlier)),
          .advice = later.stream == kOnHost
                        ? fmt::format("Synchronise stream {} first.", earlier.stream)
                        : fmt::format("Record an event on stream {}, and have stream {} wait for it.", earlier.stream,
                                      later.stream),
          .parties = {PartyOf(earlier), PartyOf(later)}};
}

}  // namespace

MemoryChecks::MemoryChecks(Ordering& ordering, Findings& findings) : ordering_(ordering), findings_(findings) {
  ordering_.on_pinned_done = [this](const Touch& touch) {
    Protect(touch.footprint.Span(), Allow::kEverything);
    has_reopened_ = true;
  };
}

Party MemoryChecks::PartyOf(const Allocation& allocation) {
  const Region& region = allocation.region;
  if (region.kind == Region::Kind::kPinned)
    return {"aclrtMallocHost", "", fmt::format("allocated {} bytes", region.requested), allocation.stack};
  return {"the allocation", "", fmt::format("of {} bytes on device {} was made", region.requested, region.device),
          allocation.stack};
}

const MemoryChecks::Allocation* MemoryChecks::Around(uintptr_t address) const {
  const auto found = allocations_.upper_bound(address);
  return found != allocations_.end() && found->second.region.begin <= address ? &found->second : nullptr;
}

void MemoryChecks::Allocated(const Region& region, bool has_content, const Stack* stack) {
  allocations_[region.end] = {region, stack};
  if (has_content) written_.Add(Footprint({region.begin, region.end}));
}

void MemoryChecks::Freed(const Region& region, const Stack* stack) {
  const ByteRange range = {region.begin, region.end};
  const char* call = region.kind == Region::Kind::kPinned ? "aclrtFreeHost" : "aclrtFree or aclrtUnmapMem";
  std::set<int> streams;
  // The latest use on each stream says enough.
  for (const Touch* use : ordering_.ConflictsWith({Footprint(range), true})) {
    if (!streams.insert(use->stream).second) continue;
    findings_.Add(
        {.kind = Kind::kFreeInUse,
         .message = fmt::format("memory is freed while {} may still be using it as {} on stream {}", use->call,
                                use->argument, use->stream),
         .advice = fmt::format("The card frees at once. Synchronise stream {} first.", use->stream),
         .parties = {check::PartyOf(*use), {call, "", fmt::format("frees {} bytes", region.requested), stack}}});
  }
  ordering_.Forget(range);
  if (region.kind == Region::Kind::kPinned) {
    Protect(range, Allow::kEverything);
    ++pinned_frees_;
  }
  written_.Remove(range);
  allocations_.erase(region.end);
}

void MemoryChecks::Submitted(const runtime::Place& place, const Activity& activity) {
  std::vector<Touch> touches;
  std::vector<bool> needs_every_byte;
  for (const runtime::Access& access : activity.accesses) {
    touches.push_back(
        {Footprint(access), access.writes, activity.name, access.argument, static_cast<const Stack*>(activity.site)});
    // Copying memory that is partly unwritten is common and harmless.
    needs_every_byte.push_back(activity.kind == Activity::Kind::kOperator && !access.is_partial);
  }
  AddWorkspace(activity, touches);
  if (touches.empty()) return;
  const bool is_operator = activity.kind == Activity::Kind::kOperator;
  ordering_.InTurn(place, [=, this, touches = std::move(touches)]() mutable {
    for (size_t k = 0; k < touches.size(); ++k) {
      Touch& touch = touches[k];
      const Allocation* allocation = Around(touch.footprint.Span().begin);
      // Pageable memory is done with when the call returns, and a graph may name memory that has been freed.
      if (allocation == nullptr) continue;
      touch.stream = place.stream;
      touch.is_pinned = allocation->region.kind == Region::Kind::kPinned;
      CheckOrder(touch);
      if (is_operator && !touch.is_pinned) CheckDevice(touch, place.device);
      if (!touch.writes && !touch.is_pinned) CheckWritten(touch, needs_every_byte[k]);
    }
    for (Touch& touch : touches) {
      if (Around(touch.footprint.Span().begin) == nullptr) continue;
      if (touch.writes && !touch.is_pinned && touch.argument != "workspace") written_.Add(touch.footprint);
      if (touch.stream == kOnHost) continue;
      if (touch.is_pinned) Close(touch);
      ordering_.Add(std::move(touch));
    }
  });
}

void MemoryChecks::AddWorkspace(const Activity& activity, std::vector<Touch>& touches) {
  if (activity.workspace_asked == 0) return;
  const auto* stack = static_cast<const Stack*>(activity.site);
  const Region region = runtime::FindRegion(activity.workspace);
  const bool is_device = region.kind == Region::Kind::kDevice;
  if (activity.workspace_given >= activity.workspace_asked && is_device &&
      activity.workspace_asked <= region.end - activity.workspace) {
    touches.push_back({Footprint({activity.workspace, activity.workspace + activity.workspace_asked}), true,
                       activity.name, "workspace", stack});
    return;
  }
  const std::string given = activity.workspace_given < activity.workspace_asked
                                ? fmt::format("a workspaceSize of {}", activity.workspace_given)
                            : is_device ? "a smaller allocation"
                                        : "something that is not device memory";
  findings_.Add({.kind = Kind::kWorkspace,
                 .message = fmt::format("{} asked for a workspace of {} bytes, and was given {}", activity.name,
                                        activity.workspace_asked, given),
                 .advice = "Sizes differ between chips and releases, and the card does not check them. Always allocate "
                           "what phase one asks for.",
                 .parties = {{activity.name, "workspace", "is launched", stack}}});
}

void MemoryChecks::CheckOrder(const Touch& touch) {
  std::set<std::pair<int, bool>> reported;
  for (const Touch* earlier : ordering_.ConflictsWith(touch)) {
    if (reported.emplace(earlier->stream, earlier->writes).second) findings_.Add(Hazard(*earlier, touch));
  }
}

void MemoryChecks::CheckDevice(const Touch& touch, int device) {
  const Allocation& allocation = *Around(touch.footprint.Span().begin);
  const int owner = allocation.region.device;
  if (owner == device || runtime::PeerAccess(device, owner)) return;
  findings_.Add({.kind = Kind::kWrongDevice,
                 .message = fmt::format("{} runs on device {}, but {} is on device {}", touch.call, device,
                                        touch.argument, owner),
                 .advice = "Allocate it on the stream's device, or enable peer access.",
                 .parties = {PartyOf(allocation), check::PartyOf(touch)}});
}

void MemoryChecks::CheckWritten(const Touch& touch, bool any_byte) {
  const std::optional<uintptr_t> unwritten = written_.FirstUnwritten(touch.footprint);
  if (!unwritten) return;
  const Allocation* allocation = Around(*unwritten);
  if (allocation == nullptr || (!any_byte && written_.AnyWritten(touch.footprint))) return;
  findings_.Add({.kind = Kind::kUnwrittenRead,
                 .message = fmt::format("{} reads {}, but nothing has written byte {} of its allocation", touch.call,
                                        touch.argument, *unwritten - allocation->region.begin),
                 .advice = "New device memory holds whatever was there before. Fill it first.",
                 .parties = {PartyOf(*allocation), check::PartyOf(touch)}});
}

void MemoryChecks::Close(const Touch& touch) {
  Protect(touch.footprint.Span(), touch.writes ? Allow::kNothing : Allow::kReads);
  has_pinned_writes_ |= touch.writes;
  if (touch.writes || !has_pinned_writes_) return;
  // A page that is also being written must stay closed to reads.
  has_pinned_writes_ = false;
  ordering_.ForEachOutstanding([&](const Touch& other) {
    if (other.is_pinned && other.writes) Close(other);
  });
}

void MemoryChecks::ReopenPages() {
  if (!std::exchange(has_reopened_, false)) return;
  for (const bool writes : {false, true}) {
    ordering_.ForEachOutstanding([&](const Touch& touch) {
      if (touch.is_pinned && touch.writes == writes)
        Protect(touch.footprint.Span(), writes ? Allow::kNothing : Allow::kReads);
    });
  }
}

MemoryChecks::Verdict MemoryChecks::HostTouched(uintptr_t address, bool writes, uintptr_t instruction) {
  const Allocation* allocation = Around(address);
  if (allocation == nullptr && !runtime::IsClaimed(address)) {
    // Another thread may have freed the page, and so opened it, since the fault. Trying again will tell.
    static constinit thread_local uint64_t frees_at_last_try = 0;
    return std::exchange(frees_at_last_try, pinned_frees_) == pinned_frees_ ? Verdict::kNotOurs : Verdict::kGoOn;
  }
  const bool is_pinned = allocation != nullptr && allocation->region.kind == Region::Kind::kPinned;
  const Touch touch = {Footprint({address, address + 1}), writes, kProgram,
                       is_pinned ? "pinned memory" : "device memory", CaptureFaultingStack(instruction)};
  if (is_pinned) {
    // A callback runs in its stream's order.
    if (!runtime::IsInCallback()) CheckOrder(touch);
    Protect(touch.footprint.Span(), Allow::kEverything);
    return Verdict::kGoOn;
  }
  Finding finding = {.kind = Kind::kHostDereference,
                     .message = fmt::format("the program {} through a {}device pointer", writes ? "writes" : "reads",
                                            allocation == nullptr ? "stale " : ""),
                     .advice = "With a card, this is a segmentation fault. Use aclrtMemcpy.",
                     .parties = {check::PartyOf(touch)}};
  if (allocation != nullptr) finding.parties.insert(finding.parties.begin(), PartyOf(*allocation));
  findings_.Add(std::move(finding));
  return Verdict::kFatal;
}

}  // namespace foothill::check
