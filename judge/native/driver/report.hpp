// Buffered output to the judge. It never allocates, so a signal handler may
// use it and a large answer adds nothing to the solution's peak memory.
#pragma once

#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <initializer_list>
#include <string_view>

namespace judge {

inline volatile long unwatched_step = -1;

class Report {
public:
    explicit Report(int fd, volatile long& watched = unwatched_step)
        : step(watched), fd_(fd) {}

    // Which of a case's calls is running, if it has several, or -1. The
    // launcher tells the judge, however the process ends.
    volatile long& step;

    // For standalone.hpp. The first may end the run in its own way.
    void (*on_fault)(std::string_view kind, std::string_view detail) = nullptr;
    void (*on_step)(long number) = nullptr;

    void begin_step(long number) {
        step = number;
        if (on_step != nullptr) on_step(number);
    }

    void put(char character) {
        if (size_ == sizeof buffer_) flush();
        buffer_[size_++] = character;
    }

    void put(std::string_view text) {
        for (const char character : text) put(character);
    }

    void end_line() {
        put('\n');
        put({remarks_, remarks_size_});
        remarks_size_ = 0;
        flush();
    }

    // One line that becomes a note on the result, once however often it is
    // made. It waits for the end of the current line, so any moment will do.
    void remark(std::string_view sentence) {
        const std::string_view label = "remark ";
        const std::string_view waiting(remarks_, remarks_size_);
        if (waiting.find(sentence) != std::string_view::npos) return;
        const std::size_t room = sizeof remarks_ - remarks_size_;
        if (label.size() + sentence.size() >= room) return;
        for (const std::string_view part : {label, sentence, {"\n"}}) {
            remarks_size_ += part.copy(remarks_ + remarks_size_, part.size());
        }
    }

    // Ends the run. The first newline cuts off any half-written answer.
    [[noreturn]] void fault(std::string_view kind, std::string_view detail = "",
                            std::string_view more = "") {
        if (on_fault != nullptr) on_fault(kind, detail);
        for (const std::string_view part :
             {{"\nfault "}, kind, {" "}, detail, {" "}, more}) {
            put(part);
        }
        flush();
        _exit(1);
    }

private:
    int fd_;
    std::size_t size_ = 0;
    char buffer_[1 << 14];
    std::size_t remarks_size_ = 0;
    char remarks_[1 << 12];

    void flush() {
        for (std::size_t sent = 0; sent < size_;) {
            const ssize_t count = write(fd_, buffer_ + sent, size_ - sent);
            if (count < 0 && errno != EINTR) _exit(1);
            if (count > 0) sent += count;
        }
        size_ = 0;
    }
};

}  // namespace judge
