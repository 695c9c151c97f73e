// The driver's handling of a solution that dies.
#include "driver/driver.hpp"

#include <gtest/gtest.h>

#include <stdexcept>

namespace {

void watch_for_faults() {
    static judge::Report report(STDERR_FILENO);
    judge::faults::install({"", "", STDERR_FILENO, 8 << 20, false}, report);
}

template <class Error>
void die_of(const Error& error) {
    watch_for_faults();
    try {
        throw error;
    } catch (...) {
        std::terminate();
    }
}

TEST(Faults, AnExceptionKeepsItsTypeAndText) {
    EXPECT_DEATH(die_of(std::out_of_range("row 9")),
                 "fault exception std::out_of_range row 9");
}

TEST(Faults, AFailedAllocationIsNotAnOrdinaryException) {
    EXPECT_DEATH(die_of(std::bad_alloc()), "fault allocation");
}

TEST(Library, OneThatCannotBeLoadedIsReported) {
    judge::Report report(STDERR_FILENO);
    const judge::Job job{"./absent.so", "", STDERR_FILENO, 0, false};
    EXPECT_DEATH(judge::Library(job, report).load(), "fault load .*absent.so");
}

}  // namespace
