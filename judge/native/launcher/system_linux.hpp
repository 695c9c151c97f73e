// Linux's side of system.hpp.
#pragma once

#include <dirent.h>
#include <linux/capability.h>
#include <pthread.h>

#include <csignal>
#include <ctime>

#include "landlock.hpp"
#include "seccomp.hpp"

namespace judge {

constexpr long kMaxRssUnit = 1024;

class Confinement {
public:
    explicit Confinement(const Options& options)
        : ruleset_(options.confined ? landlock::make_ruleset(options) : -1),
          filtered_(options.confined && seccomp::available()),
          solution_(options.driver != nullptr) {}

    [[nodiscard]] bool guards_files() const { return ruleset_ >= 0; }
    [[nodiscard]] bool guards_calls() const { return filtered_; }

    void enter() const {
        if (!guards_files() && !guards_calls()) return;
        if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) fail("no_new_privs");
        drop_capabilities();
        if (guards_files()) {
            landlock::enforce(ruleset_);
            close(ruleset_);
        }
        if (guards_calls()) seccomp::enforce(solution_);
    }

private:
    int ruleset_;
    bool filtered_;
    bool solution_;

    // Root keeps only what it needs to reach a cache in another's home folder.
    static void drop_capabilities() {
        __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
        __user_cap_data_struct sets[2]{};
        if (syscall(SYS_capget, &header, sets) != 0) return;
        const std::uint32_t kept = sets[0].permitted & 1U << CAP_DAC_OVERRIDE;
        sets[0] = {kept, kept, 0};
        sets[1] = {};
        syscall(SYS_capset, &header, sets);
    }
};

inline void prepare_child(pid_t launcher) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != launcher) _exit(3);
    // A huge page would charge 2 MB for one byte touched.
    prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
    // Threads would otherwise each reserve a stack as large as the main one.
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 8 << 20);
    pthread_setattr_default_np(&attributes);
}

// Adds one thread's line of /proc, whose fields are listed in proc(5).
inline void sample_thread(pid_t pid, long thread, Usage& usage) {
    char text[1024];
    std::snprintf(text, sizeof text, "/proc/%d/task/%ld/stat", pid, thread);
    const int fd = open(text, O_RDONLY | O_CLOEXEC);
    if (fd < 0) return;
    const ssize_t size = read(fd, text, sizeof text - 1);
    close(fd);
    text[size > 0 ? size : 0] = '\0';
    const char* field = std::strrchr(text, ')');  // ends field 2, the name
    for (int number = 3; field && (field = std::strchr(field, ' ')); ++number) {
        ++field;
        if (number == 3 && *field == 'R') usage.runnable = true;
        if (number == 20) usage.threads = std::atol(field);
        if (number == 24 && *field != '0') {
            usage.resident_bytes = std::atol(field) * sysconf(_SC_PAGESIZE);
        }
    }
}

inline Usage sample(pid_t pid) {
    Usage usage;
    clockid_t clock{};
    timespec used{};
    if (clock_getcpuclockid(pid, &clock) == 0) clock_gettime(clock, &used);
    usage.cpu_us = used.tv_sec * 1'000'000 + used.tv_nsec / 1000;

    char path[64];
    std::snprintf(path, sizeof path, "/proc/%d/task", pid);
    if (DIR* threads = opendir(path)) {
        for (dirent* entry; !usage.runnable && (entry = readdir(threads));) {
            const long thread = std::atol(entry->d_name);
            if (thread != 0) sample_thread(pid, thread, usage);
        }
        closedir(threads);
    }
    return usage;
}

}  // namespace judge
