// Bug:     the flags are indexed by value, and a value may be negative.
// Verdict: RE.

#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        decide(nums, 0);
        return found;
    }

private:
    vector<vector<int>> found;
    vector<int> isChosen = vector<int>(11);

    void decide(const vector<int>& nums, int index) {
        if (index == ssize(nums)) {
            found.emplace_back();
            for (int number : nums) {
                if (isChosen[number]) found.back().push_back(number);
            }
            return;
        }
        for (int choice : {0, 1}) {
            isChosen[nums[index]] = choice;
            decide(nums, index + 1);
        }
    }
};
