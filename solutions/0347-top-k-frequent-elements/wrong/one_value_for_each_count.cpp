// Bug:     the map from count to value holds one value, so ties overwrite each
//          other.
// Verdict: WA.

#include <functional>
#include <map>
#include <unordered_map>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        unordered_map<int, int> countOf;
        for (int value : nums) ++countOf[value];
        map<int, int, greater<>> valueWith;
        for (auto [value, count] : countOf) valueWith[count] = value;
        vector<int> top;
        for (auto [count, value] : valueWith) {
            if (ssize(top) < k) top.push_back(value);
        }
        return top;
    }
};
