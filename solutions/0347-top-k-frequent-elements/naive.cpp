// Top K Frequent Elements by searching k times.
//
// Idea:   count the values, then keep removing the commonest.
// Cost:   O(n + k * d) time for d different values. O(d) memory.

#include <unordered_map>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        unordered_map<int, int> countOf;
        for (int value : nums) ++countOf[value];

        vector<int> top;
        while (ssize(top) < k) {
            int commonest = 0;
            int highest = 0;
            for (auto [value, count] : countOf) {
                if (count > highest) {
                    commonest = value;
                    highest = count;
                }
            }
            top.push_back(commonest);
            countOf.erase(commonest);
        }
        return top;
    }
};
