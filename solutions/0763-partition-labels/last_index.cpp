// Partition Labels with a table of last copies.
//
// Idea:   a piece must reach the last copy of each of its letters, and can end
//         as soon as it has.
// Cost:   O(n) time. O(1) memory beside the answer.
// Change: from naive.cpp, one pass finds every letter's last copy.

#include <algorithm>
#include <array>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> partitionLabels(string s) {
        array<int, 26> last = {};
        for (int index = 0; index < ssize(s); ++index) {
            last[s[index] - 'a'] = index;
        }
        vector<int> lengths;
        int start = 0;
        int end = 0;
        for (int index = 0; index < ssize(s); ++index) {
            end = max(end, last[s[index] - 'a']);
            if (index == end) {
                lengths.push_back(end - start + 1);
                start = end + 1;
            }
        }
        return lengths;
    }
};
