// Partition Labels by searching ahead.
//
// Idea:   a piece must reach the last copy of each of its letters, and can end
//         as soon as it has.
// Cost:   O(n^2) time. O(1) memory beside the answer.

#include <algorithm>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> partitionLabels(string s) {
        vector<int> lengths;
        int start = 0;
        int end = 0;
        for (int index = 0; index < ssize(s); ++index) {
            for (int later = index; later < ssize(s); ++later) {
                if (s[later] == s[index]) end = max(end, later);
            }
            if (index == end) {
                lengths.push_back(end - start + 1);
                start = end + 1;
            }
        }
        return lengths;
    }
};
