// Edit Distance with two rows.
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
    int minDistance(string word1, string word2) {
        int m = ssize(word1);
        int n = ssize(word2);
        vector<int> above(n + 1);
        vector<int> current(n + 1);
        for (int j = 0; j <= n; ++j) current[j] = j;
        for (int i = 1; i <= m; ++i) {
            swap(above, current);
            current[0] = i;
            for (int j = 1; j <= n; ++j) {
                int diagonal = above[j - 1];
                if (word1[i - 1] == word2[j - 1]) {
                    current[j] = diagonal;
                } else {
                    int removed = above[j];
                    int added = current[j - 1];
                    current[j] = 1 + min({diagonal, removed, added});
                }
            }
        }
        return current[n];
    }
};
