// Decode Ways by recursion that remembers.
//
// Idea:   the readings of the rest do not depend on how the start was read.
// Cost:   O(n) time. O(n) memory.
// Change: from naive.cpp, a count is stored when it is first found.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int numDecodings(string s) {
        ways.assign(s.size(), kUnknown);
        return waysFrom(s, 0);
    }

private:
    static constexpr int kUnknown = -1;
    vector<int> ways;

    int waysFrom(const string& s, int index) {
        if (index == ssize(s)) return 1;
        if (s[index] == '0') return 0;
        if (ways[index] != kUnknown) return ways[index];
        int total = waysFrom(s, index + 1);
        if (startsPair(s, index)) total += waysFrom(s, index + 2);
        return ways[index] = total;
    }

    bool startsPair(const string& s, int index) {
        if (index + 1 == ssize(s)) return false;
        return 10 * (s[index] - '0') + (s[index + 1] - '0') <= 26;
    }
};
