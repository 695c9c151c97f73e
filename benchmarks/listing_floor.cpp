// How close does the fastest N-Queens lister come to the cost of its output?
//
// No solution of problem 51 can be faster than building the returned
// vector<vector<string>> with the answers already known. This times that floor
// and symmetry.cpp in alternating rounds, and prints the median ratio.
//
//   clang++ -std=c++20 -O2 benchmarks/listing_floor.cpp -o build/listing_floor
//   build/listing_floor

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>
#include <vector>

// NOLINTNEXTLINE(bugprone-suspicious-include): the solution is one file
#include "../solutions/0051-n-queens/symmetry.cpp"

namespace {

constexpr int kSize = 12;
constexpr size_t kBoards = 14200;  // OEIS A000170
constexpr int kRounds = 101;

using Boards = std::vector<std::vector<std::string>>;
using Columns = std::array<uint8_t, kSize>;

[[noreturn]] void fail(const char* message) {
    std::fprintf(stderr, "listing_floor: %s\n", message);
    std::_Exit(1);
}

// A search of its own, so that the answers also check the solution.
void findAnswers(int row, Columns& queens, std::vector<Columns>& answers) {
    if (row == kSize) {
        answers.push_back(queens);
        return;
    }
    for (int column = 0; column < kSize; ++column) {
        bool safe = true;
        for (int above = 0; safe && above < row; ++above) {
            const int apart = std::abs(column - queens[above]);
            safe = apart != 0 && apart != row - above;
        }
        if (!safe) continue;
        queens[row] = column;
        findAnswers(row + 1, queens, answers);
    }
}

// Like a solution, this learns the size at run time.
[[gnu::noinline]] Boards draw(const std::vector<Columns>& answers, int size) {
    Boards boards;
    boards.reserve(answers.size());
    const std::string emptyRow(size, '.');
    for (const Columns& queens : answers) {
        auto& rows = boards.emplace_back(size, emptyRow);
        for (int row = 0; row < size; ++row) rows[row][queens[row]] = 'Q';
    }
    return boards;
}

double cpuMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

// Times one call in a process of its own, as the judge does. In a shared
// process, the time would depend on what the allocator kept from the last call.
template <typename List>
double timeInNewProcess(const List& list, const std::vector<Columns>& answers) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) fail("cannot open a pipe");
    const pid_t child = fork();
    if (child < 0) fail("cannot start a process");
    double elapsed = 0;
    if (child == 0) {
        const double start = cpuMilliseconds();
        Boards boards = list();
        elapsed = cpuMilliseconds() - start;
        Boards expected = draw(answers, kSize);
        std::sort(boards.begin(), boards.end());
        std::sort(expected.begin(), expected.end());
        if (boards != expected) fail("the listed boards are wrong");
        std::_Exit(write(ends[1], &elapsed, sizeof elapsed) < 0);
    }
    close(ends[1]);
    const bool answered = read(ends[0], &elapsed, sizeof elapsed) > 0;
    close(ends[0]);
    waitpid(child, nullptr, 0);
    if (!answered) fail("a round ended without a result");
    return elapsed;
}

double quantile(std::vector<double> samples, double share) {
    std::sort(samples.begin(), samples.end());
    return samples[static_cast<size_t>(share * (samples.size() - 1))];
}

}  // namespace

int main() {
    Columns queens{};
    std::vector<Columns> answers;
    answers.reserve(kBoards);
    findAnswers(0, queens, answers);
    if (answers.size() != kBoards) fail("the known answers are wrong");

    const volatile int size = kSize;
    std::vector<double> floors, solutions, ratios;
    for (int round = 0; round < kRounds; ++round) {
        floors.push_back(
            timeInNewProcess([&] { return draw(answers, size); }, answers));
        solutions.push_back(timeInNewProcess(
            [&] { return Solution().solveNQueens(size); }, answers));
        ratios.push_back(solutions.back() / floors.back());
    }
    std::printf("n = %d, %zu boards, CPU time, medians of %d rounds\n", kSize,
                kBoards, kRounds);
    std::printf("output alone  %.2f ms\n", quantile(floors, 0.5));
    std::printf("symmetry      %.2f ms\n", quantile(solutions, 0.5));
    std::printf("ratio         %.2f (quartiles %.2f to %.2f)\n",
                quantile(ratios, 0.5), quantile(ratios, 0.25),
                quantile(ratios, 0.75));
}
