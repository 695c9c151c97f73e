// Bug:     an `end` of 0 is taken for "no letter yet", so a first piece of one
//          letter is missed.
// Verdict: WA.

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
            if (end > 0 && index == end) {
                lengths.push_back(end - start + 1);
                start = end + 1;
            }
        }
        return lengths;
    }
};
