// Longest Common Subsequence with two rows.
//
// Idea:   a row is needed only by the next one.
// Cost:   O(m * n) time. O(n) memory.
// Change: from table.cpp, two rows take turns as the current one.

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        int m = ssize(text1);
        int n = ssize(text2);
        vector<int> above(n + 1);
        vector<int> current(n + 1);
        for (int i = 1; i <= m; ++i) {
            swap(above, current);
            for (int j = 1; j <= n; ++j) {
                if (text1[i - 1] == text2[j - 1]) {
                    current[j] = above[j - 1] + 1;
                } else {
                    current[j] = max(above[j], current[j - 1]);
                }
            }
        }
        return current[n];
    }
};
