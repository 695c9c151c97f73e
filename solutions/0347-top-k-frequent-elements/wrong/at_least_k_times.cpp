// Bug:     it reads k as a count to reach, and not as how many values to
//          return.
// Verdict: WA.

#include <unordered_map>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        unordered_map<int, int> countOf;
        vector<int> top;
        for (int value : nums) {
            if (++countOf[value] == k) top.push_back(value);
        }
        return top;
    }
};
