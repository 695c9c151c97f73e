#include <gtest/gtest.h>

#include <cstdlib>
#include <set>

#include "ladder.hpp"

namespace {

// OEIS A000170.
constexpr int kCounts[] = {
    1,   1,    0,     0,     2,      10,      4,        40,       92,       352,
    724, 2680, 14200, 73712, 365596, 2279184, 14772512, 95815104, 666090624};

// EXHAUSTIVE=1 goes as far as each variant can in some seconds.
int largest(int quick, int exhaustive) {
    return std::getenv("EXHAUSTIVE") != nullptr ? exhaustive : quick;
}

bool is_valid(const std::vector<std::string>& board, int n) {
    std::set<int> columns, sums, differences;
    for (int row = 0; row < std::ssize(board); ++row) {
        const int column = static_cast<int>(board[row].find('Q'));
        if (column < 0 || column >= n) return false;
        if (board[row] != std::string(n, '.').replace(column, 1, 1, 'Q')) {
            return false;
        }
        columns.insert(column);
        sums.insert(row + column);
        differences.insert(row - column);
    }
    return std::ssize(board) == n && std::ssize(columns) == n &&
           std::ssize(sums) == n && std::ssize(differences) == n;
}

class Listing : public testing::TestWithParam<std::string> {};
class Counting : public testing::TestWithParam<std::string> {};

TEST_P(Listing, GivesEveryValidBoardOnce) {
    // Downwards, so that anything left over from a call would show.
    for (int n = largest(10, 13); n >= 1; --n) {
        const Boards boards = ladder<Lister>().at(GetParam())(n);
        EXPECT_EQ(std::ssize(boards), kCounts[n]) << "n = " << n;
        EXPECT_EQ(std::set(boards.begin(), boards.end()).size(), boards.size());
        for (const auto& board : boards) ASSERT_TRUE(is_valid(board, n));
    }
}

TEST_P(Counting, MatchesThePublishedCounts) {
    const std::string& name = GetParam();
    const bool is_record = name.starts_with("simd") || name.starts_with("para");
    const int limit =
        is_record ? largest(15, 18) : largest(11, name == "naive" ? 14 : 15);
    for (int n = limit; n >= 1; --n) {
        EXPECT_EQ(ladder<Counter>().at(name)(n), kCounts[n]) << "n = " << n;
    }
}

const auto kByName = [](const auto& test) { return test.param; };
INSTANTIATE_TEST_SUITE_P(Queens, Listing,
                         testing::ValuesIn(names_on_ladder<Lister>()), kByName);
INSTANTIATE_TEST_SUITE_P(Queens, Counting,
                         testing::ValuesIn(names_on_ladder<Counter>()),
                         kByName);

}  // namespace
