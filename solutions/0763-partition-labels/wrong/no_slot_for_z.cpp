// Bug:     the table has 'z' - 'a' slots, which is one too few.
// Verdict: RE.

#include <algorithm>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> partitionLabels(string s) {
        vector<int> last('z' - 'a');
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
