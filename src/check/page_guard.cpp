#include "check/page_guard.h"

#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace foothill::check {
namespace {

FaultHandler our_handler = nullptr;
struct sigaction earlier_action;

#if defined(__x86_64__)
uintptr_t InstructionOf(const mcontext_t& machine) { return machine.gregs[REG_RIP]; }
bool IsStore(const mcontext_t& machine) { return (machine.gregs[REG_ERR] & 2) != 0; }
#else
uintptr_t InstructionOf(const mcontext_t& machine) { return machine.pc; }

bool IsStore(const mcontext_t& machine) {
  constexpr uint64_t kWriteNotRead = 1 << 6;
  for (const unsigned char* next = machine.__reserved;;) {
    const auto* record = reinterpret_cast<const esr_context*>(next);
    if (record->head.size == 0) return false;
    if (record->head.magic == ESR_MAGIC) return (record->esr & kWriteNotRead) != 0;
    next += record->head.size;
  }
}
#endif

void OnFault(int signal, siginfo_t* info, void* context) {
  const mcontext_t& machine = static_cast<ucontext_t*>(context)->uc_mcontext;
  const int saved_errno = errno;
  const bool handled = info->si_code == SEGV_ACCERR && our_handler(reinterpret_cast<uintptr_t>(info->si_addr),
                                                                   IsStore(machine), InstructionOf(machine));
  errno = saved_errno;
  if (handled) return;
  if ((earlier_action.sa_flags & SA_SIGINFO) != 0) return earlier_action.sa_sigaction(signal, info, context);
  if (earlier_action.sa_handler != SIG_DFL && earlier_action.sa_handler != SIG_IGN)
    return earlier_action.sa_handler(signal);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

void Protect(ByteRange range, Allow allow) {
  const uintptr_t begin = range.begin - range.begin % sysconf(_SC_PAGESIZE);
  const int rights = allow == Allow::kNothing ? PROT_NONE : allow == Allow::kReads ? PROT_READ : PROT_READ | PROT_WRITE;
  mprotect(reinterpret_cast<void*>(begin), range.end - begin, rights);
}

void CatchFaults(FaultHandler handler) {
  our_handler = handler;
  // Not on the alternate stack, which is too small for reading debug information.
  struct sigaction action = {};
  action.sa_sigaction = OnFault;
  action.sa_flags = SA_SIGINFO;
  sigaction(SIGSEGV, &action, &earlier_action);
}

}  // namespace foothill::check
