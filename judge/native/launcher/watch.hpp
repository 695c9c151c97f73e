// Follows one child to its end: forwards its output and enforces its limits.
#pragma once

#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <ctime>

#include "../job.hpp"
#include "options.hpp"
#include "system.hpp"

namespace judge {

// For the whole process. A driver sets tighter ones through its Meter.
struct TimeLimits {
    long cpu_us;
    // Wall time counts only while no thread wants a core, so that a busy
    // machine cannot use it up.
    long asleep_us;
};

struct Stream {
    const char* name;
    int fd;
    long bytes_left;
};

class Watch {
public:
    Watch(pid_t child, const Options& options, TimeLimits time, Meter& meter)
        : child_(child), options_(options), time_(time), meter_(meter) {}

    // `exits` becomes readable on SIGCHLD.
    void follow(Stream prints, Stream report, Stream sanitizer, int exits) {
        while (!has_ended()) {
            pollfd events[] = {{prints.fd, POLLIN, 0},
                               {report.fd, POLLIN, 0},
                               {sanitizer.fd, POLLIN, 0},
                               {exits, POLLIN, 0},
                               {STDIN_FILENO, POLLIN, 0}};
            poll(events, 5, static_cast<int>(tick_us_ / 1000));
            if (events[0].revents) forward(prints);
            if (events[1].revents) forward(report);
            if (events[2].revents) forward(sanitizer);
            if (char byte; events[3].revents && read(exits, &byte, 1) < 0) {
                fail("read");
            }
            // The judge says nothing during a run, so it has gone.
            if (events[4].revents) stop("abandoned");
            enforce_limits();
        }
        // Still a zombie, so its number cannot belong to anyone else yet.
        kill(-child_, SIGKILL);
        for (Stream* stream : {&prints, &report, &sanitizer}) {
            while (stream->fd >= 0 && forward(*stream)) continue;
            if (stream->fd >= 0) close(stream->fd);
        }
        announce_end();
    }

private:
    pid_t child_;
    const Options& options_;
    // A compiler has the kernel's limits as well, and may be kept waiting.
    const long tick_us_ = options_.driver ? 5000 : 100'000;
    TimeLimits time_;
    Meter& meter_;
    const char* exceeded_ = nullptr;
    long asleep_us_ = 0;
    long sampled_at_us_ = now_us();

    static long now_us() {
        timespec now{};
        clock_gettime(CLOCK_MONOTONIC, &now);
        return now.tv_sec * 1'000'000 + now.tv_nsec / 1000;
    }

    [[nodiscard]] bool has_ended() const {
        siginfo_t info{};
        waitid(P_PID, child_, &info, WEXITED | WNOHANG | WNOWAIT);
        return info.si_pid != 0;
    }

    void stop(const char* limit) {
        if (exceeded_ == nullptr) exceeded_ = limit;
        kill(-child_, SIGKILL);
        kill(child_, SIGKILL);
    }

    bool forward(Stream& stream) {
        static char buffer[1 << 16];
        const ssize_t size = read(stream.fd, buffer, sizeof buffer);
        if (size < 0) return errno == EINTR;
        stream.bytes_left -= size;
        if (stream.bytes_left < 0) stop(stream.name);
        if (size == 0 || stream.bytes_left < 0) {
            close(stream.fd);
            stream.fd = -1;
            return false;
        }
        std::printf("%s %zd\n", stream.name, size);
        std::fwrite(buffer, 1, size, stdout);
        return true;
    }

    void enforce_limits() {
        const long elapsed_us = now_us() - sampled_at_us_;
        if (elapsed_us < tick_us_) return;
        sampled_at_us_ += elapsed_us;
        const Usage usage = sample(child_);
        // A long gap means that we were not running, whatever the child did.
        const long slept_us =
            usage.runnable ? 0 : std::min(elapsed_us, 4 * tick_us_);
        asleep_us_ += slept_us;
        if (usage.resident_bytes > options_.memory_bytes) stop("memory");
        if (usage.threads > options_.threads) stop("threads");
        if (usage.cpu_us > time_.cpu_us) stop("cpu");
        if (asleep_us_ > time_.asleep_us) stop("asleep");
        // Read after the sample, so that it cannot belong to an earlier call.
        const long deadline_ns = meter_.cpu_deadline_ns;
        if (deadline_ns == Meter::kPaused) return;
        if (usage.cpu_us * 1000 > deadline_ns) stop("cpu");
        if ((meter_.sleep_left_ns -= slept_us * 1000) < 0) stop("asleep");
    }

    void announce_end() {
        int status = 0;
        rusage usage{};
        while (wait4(child_, &status, 0, &usage) < 0) {
            if (errno != EINTR) fail("wait4");
        }
        const long peak_bytes = usage.ru_maxrss * kMaxRssUnit;
        const char* ending = WIFEXITED(status) ? "exit" : "signal";
        if (peak_bytes > options_.memory_bytes) ending = "memory";
        std::printf("end %s %d %ld %ld\n", exceeded_ ? exceeded_ : ending,
                    WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status),
                    peak_bytes, meter_.step);
        std::fflush(stdout);
    }
};

}  // namespace judge
