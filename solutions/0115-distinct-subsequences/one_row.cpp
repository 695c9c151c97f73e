// Distinct Subsequences with a single row.
//
// Idea:   going from right to left, the entry on the left still belongs to the
//         row above.
// Cost:   O(m * n) time. O(n) memory.
// Change: from table.cpp, each row is written over the one before.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int numDistinct(string s, string t) {
        // Unsigned, because a count that the answer never uses may overflow.
        vector<unsigned> ways(t.size() + 1);
        ways[0] = 1;
        for (char letter : s) {
            for (int j = ssize(t); j >= 1; --j) {
                if (letter == t[j - 1]) ways[j] += ways[j - 1];
            }
        }
        return ways[t.size()];
    }
};
