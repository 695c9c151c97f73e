// Bug:     it always makes the burst that scores most now, which spends the
//          large numbers that later bursts need.
// Verdict: WA.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxCoins(vector<int>& nums) {
        vector<int> row(nums.size() + 2, 1);
        ranges::copy(nums, row.begin() + 1);
        auto score = [&](int at) {
            return row[at - 1] * row[at] * row[at + 1];
        };
        int total = 0;
        while (row.size() > 2) {
            int chosen = 1;
            for (int at = 2; at + 1 < ssize(row); ++at) {
                if (pair(score(at), -row[at]) >
                    pair(score(chosen), -row[chosen])) {
                    chosen = at;
                }
            }
            total += score(chosen);
            row.erase(row.begin() + chosen);
        }
        return total;
    }
};
