// Bug:     the piece grows for the letters within its first letter's span, but
//          not for those that this brings in.
// Verdict: WA.

#include <algorithm>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> partitionLabels(string s) {
        vector<int> lengths;
        for (size_t start = 0; start < s.size();) {
            size_t firstEnd = s.rfind(s[start]);
            size_t end = firstEnd;
            for (size_t index = start; index < firstEnd; ++index) {
                end = max(end, s.rfind(s[index]));
            }
            lengths.push_back(end - start + 1);
            start = end + 1;
        }
        return lengths;
    }
};
