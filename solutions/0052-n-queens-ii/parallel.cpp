// N-Queens II by meeting in the middle, on every core.
//
// Idea:   the quarters of HalfBoards are independent of each other, and so are
//         its splits. A thread takes the next one from a counter, as they
//         differ in length.
// Cost:   the work of simd.cpp, divided among the cores. Each thread has its
//         own lists of halves.
// Change: from simd.cpp, threads share out first the quarters, then the splits.

#include <pthread.h>
#include <sched.h>

#include <atomic>
#include <latch>
#include <system_error>
#include <thread>

#include "half_boards.hpp"  // `judge show 52 parallel` prints both files as one

using namespace half_boards;

class Solution {
public:
    int totalNQueens(int n) {
        if (n < kSmallestToSplit) return countSmall(n);
        HalfBoards boards(n);
        const size_t quarters = boards.quarterCount();
        atomic<size_t> nextQuarter = 0, nextSplit = 0;
        atomic<int> count = 0;
        latch listed(static_cast<ptrdiff_t>(quarters));
        onCores(coresFor(n), [&] {
            // From the back, where the long jobs are, so that none comes last.
            for (size_t i = ++nextQuarter; i <= quarters; i = ++nextQuarter) {
                boards.listPieces(quarters - i);
                listed.count_down();
            }
            // From here on the quarters are only read, so they need no lock.
            listed.wait();
            Workspace work;
            for (size_t i = nextSplit++; i < boards.splitCount();
                 i = nextSplit++) {
                count += boards.countBoards(i, work);
            }
        });
        return count;
    }

private:
    static constexpr int kSmallestToShare = 13;   // worth starting a thread for
    static constexpr unsigned kMostThreads = 32;  // bounds the memory

    static unsigned coresFor(int n) {
        if (n < kSmallestToShare) return 1;
        return min(thread::hardware_concurrency(), kMostThreads);
    }

    // In a virtual machine, Linux may leave a new thread queued behind its
    // creator for longer than the whole count takes, while other cores sleep.
    static void moveOffThisCore([[maybe_unused]] thread& helper) {
#ifdef __GLIBC__
        cpu_set_t cores;
        if (sched_getaffinity(0, sizeof cores, &cores) != 0) return;
        CPU_CLR(sched_getcpu(), &cores);
        pthread_setaffinity_np(helper.native_handle(), sizeof cores, &cores);
#endif
    }

    // Runs `job` once on each of that many cores, and waits for all.
    template <typename Job>
    static void onCores(unsigned cores, const Job& job) {
        vector<thread> helpers;
        helpers.reserve(cores);
        latch moved(1);  // a thread must not end before it has been moved
        const auto help = [&] {
            job();
            moved.wait();
        };
        for (unsigned core = 1; core < cores; ++core) {
            try {
                moveOffThisCore(helpers.emplace_back(help));
            } catch (const system_error&) {
                break;  // no more threads: those running do all the work
            }
        }
        moved.count_down();
        job();
        for (thread& helper : helpers) helper.join();
    }
};
