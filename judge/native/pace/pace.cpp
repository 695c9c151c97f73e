// Prints the CPU time, in microseconds, of a fixed piece of ordinary work:
// branches that cannot be predicted, and reads all over a table. It is the
// unit in which the shortest time limit is set.

#include <cstdint>
#include <cstdio>
#include <ctime>

namespace {

constexpr std::uint32_t kTableSize = 1 << 16;
std::uint32_t table[kTableSize];

std::uint32_t work() {
    std::uint32_t state = 1;
    for (int step = 0; step < 2'000'000; ++step) {
        state = state * 1'664'525 + 1'013'904'223;
        std::uint32_t& cell = table[state / kTableSize];
        for (std::uint32_t bits = cell & 3; bits != 0; bits >>= 1) {
            state ^= state >> 7;
        }
        cell += state >> 9;
    }
    return state;
}

}  // namespace

int main() {
    std::clock_t best = 0;
    std::uint32_t check = 0;  // printed, so that the work cannot be left out
    for (int round = 0; round < 5; ++round) {
        const std::clock_t start = std::clock();
        check ^= work();
        const std::clock_t spent = std::clock() - start;
        if (round == 0 || spent < best) best = spent;
    }
    std::printf("%.0f %u\n", best * 1e6 / CLOCKS_PER_SEC, check);
}
