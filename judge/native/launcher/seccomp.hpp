// Linux: system calls that reach outside a child, refused with EPERM.
#pragma once

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <vector>

#include "options.hpp"

namespace judge::seccomp {

#if defined(__x86_64__) || defined(__aarch64__)

#ifdef __x86_64__
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_X86_64;
#else
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_AARCH64;
#endif

// Calls from clone3 on have the same numbers everywhere, and the C library
// falls back on older ones, which the filter can inspect.
constexpr std::uint32_t kClone3 = 435;

class Filter {
public:
    Filter() {
        load(offsetof(seccomp_data, arch));
        jump(BPF_JEQ, kArchitecture, 1, 0);
        finish(SECCOMP_RET_ERRNO | ENOSYS);
        load(offsetof(seccomp_data, nr));
        jump(BPF_JGE, kClone3, 0, 1);
        finish(SECCOMP_RET_ERRNO | ENOSYS);
    }

    void refuse(std::initializer_list<std::uint32_t> calls) {
        std::uint8_t later = calls.size();
        for (const std::uint32_t call : calls) {
            --later;
            jump(BPF_JEQ, call, later, later == 0);
        }
        finish(kRefuse);
    }

    // Decides the call by a test of its first argument.
    void allow_if(std::uint32_t call, std::uint16_t test, std::uint32_t value,
                  bool outcome = true) {
        jump(BPF_JEQ, call, 0, 4);
        load(offsetof(seccomp_data, args));
        jump(test, value, !outcome, outcome);
        finish(SECCOMP_RET_ALLOW);
        finish(kRefuse);
    }

    void enforce() {
        finish(SECCOMP_RET_ALLOW);
        const sock_fprog program{static_cast<unsigned short>(code_.size()),
                                 code_.data()};
        // Older kernels would otherwise slow the solution by a mitigation.
        if (syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER,
                    SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program) != 0) {
            fail("seccomp");
        }
    }

private:
    static constexpr std::uint32_t kRefuse = SECCOMP_RET_ERRNO | EPERM;
    std::vector<sock_filter> code_;

    void load(std::uint32_t offset) {
        code_.push_back(BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offset));
    }
    void jump(std::uint16_t test, std::uint32_t value, std::uint8_t if_true,
              std::uint8_t if_false) {
        code_.push_back({static_cast<std::uint16_t>(BPF_JMP | test | BPF_K),
                         if_true, if_false, value});
    }
    void finish(std::uint32_t action) {
        code_.push_back(BPF_STMT(BPF_RET | BPF_K, action));
    }
};

// A kernel with filters complains of the null program, not of the request.
inline bool available() {
    return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER,
                   SECCOMP_FILTER_FLAG_SPEC_ALLOW, nullptr) != 0 &&
           errno == EFAULT;
}

inline void refuse_what_only_a_compiler_needs(Filter& filter) {
    filter.refuse({SYS_execve, SYS_execveat, SYS_tkill, SYS_pidfd_open,
                   SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo, SYS_setpriority,
                   SYS_memfd_create});
    // Landlock leaves a file's metadata unguarded.
    filter.refuse({SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat,
                   SYS_utimensat, SYS_truncate, SYS_setxattr, SYS_lsetxattr,
                   SYS_removexattr, SYS_lremovexattr});
#ifdef __x86_64__
    filter.refuse({SYS_fork, SYS_vfork, SYS_chmod, SYS_chown, SYS_lchown,
                   SYS_utime, SYS_utimes, SYS_futimesat});
#endif
    filter.allow_if(SYS_clone, BPF_JSET, CLONE_THREAD);
    filter.allow_if(SYS_kill, BPF_JEQ, getpid());
    filter.allow_if(SYS_tgkill, BPF_JEQ, getpid());
    filter.allow_if(SYS_prlimit64, BPF_JEQ, 0);
    filter.allow_if(SYS_prctl, BPF_JEQ, PR_SET_PDEATHSIG, false);
}

inline void enforce(bool solution) {
    Filter filter;
    filter.refuse({SYS_socket, SYS_io_uring_setup, SYS_ptrace,
                   SYS_process_vm_readv, SYS_process_vm_writev, SYS_setsid,
                   SYS_setpgid, SYS_unshare, SYS_shmget, SYS_msgget, SYS_semget,
                   SYS_mq_open, SYS_add_key, SYS_keyctl});
    if (solution) refuse_what_only_a_compiler_needs(filter);
    filter.enforce();
}

#else

inline bool available() { return false; }
inline void enforce(bool) {}

#endif

}  // namespace judge::seccomp
