// Linux: which files a child may touch. Its working folder is its own.
#pragma once

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdint>

#include "options.hpp"

namespace judge::landlock {

// Spelled out, since the installed headers are often older than the kernel.
constexpr long kCreateRuleset = 444, kAddRule = 445, kRestrictSelf = 446;
constexpr std::uint64_t kExecute = 1 << 0, kWriteFile = 1 << 1,
                        kReadFile = 1 << 2, kReadFolder = 1 << 3,
                        kRefer = 1 << 13, kTruncate = 1 << 14;
constexpr std::uint64_t kFileRights =
    kExecute | kWriteFile | kReadFile | kTruncate;

inline long version() { return syscall(kCreateRuleset, nullptr, 0, 1); }

inline void allow(int ruleset, const char* path, std::uint64_t rights) {
    const int fd = open(path, O_PATH | O_CLOEXEC);
    if (fd < 0) return;  // not every system has every folder
    struct stat status {};
    fstat(fd, &status);
    const struct __attribute__((packed)) {
        std::uint64_t rights;
        std::int32_t fd;
    } rule{S_ISDIR(status.st_mode) ? rights : rights & kFileRights, fd};
    if (syscall(kAddRule, ruleset, 1, &rule, 0) != 0) {
        fail(path,
             "Landlock takes no rule for this file system. Move it to Linux's "
             "own disk, or set JUDGE_CONFINE=0, which lets solutions read and "
             "change your files");
    }
    close(fd);
}

// Returns -1 where the kernel has no Landlock.
inline int make_ruleset(const Options& options) {
    const long abi = version();
    if (abi < 1) return -1;
    std::uint64_t all = kRefer - 1;
    if (abi >= 2) all |= kRefer;
    if (abi >= 3) all |= kTruncate;
    const int ruleset = syscall(kCreateRuleset, &all, sizeof all, 0);
    if (ruleset < 0) fail("landlock_create_ruleset");
    allow(ruleset, ".", all);
    allow(ruleset, "/dev/null", all);
    for (const char* path : options.readable) {
        allow(ruleset, path, kExecute | kReadFile | kReadFolder);
    }
    return ruleset;
}

inline void enforce(int ruleset) {
    if (syscall(kRestrictSelf, ruleset, 0) != 0) fail("landlock_restrict_self");
}

}  // namespace judge::landlock
