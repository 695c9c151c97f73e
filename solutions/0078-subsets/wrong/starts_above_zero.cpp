// Bug:     each number must exceed the last one chosen, and "none yet" is 0, so
//          zero and the negative numbers are never chosen.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        extend(nums, 0);
        return found;
    }

private:
    vector<vector<int>> found;
    vector<int> path;

    void extend(const vector<int>& nums, int last) {
        found.push_back(path);
        for (int number : nums) {
            if (number <= last) continue;
            path.push_back(number);
            extend(nums, number);
            path.pop_back();
        }
    }
};
