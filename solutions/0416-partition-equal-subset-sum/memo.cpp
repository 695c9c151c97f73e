// Partition Equal Subset Sum by recursion that remembers.
//
// Idea:   a success ends the search, so an index and a sum that are met again
//         have already failed.
// Cost:   O(n * h) time and memory, where h is half the total.
// Change: from naive.cpp, each index and sum are searched only once.

#include <numeric>
#include <vector>

using namespace std;

class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (total % 2 != 0) return false;
        int half = total / 2;
        wasTried.assign(nums.size(), vector<char>(half + 1));
        return makes(nums, 0, half);
    }

private:
    vector<vector<char>> wasTried;

    // Whether some of the numbers from `index` on add up to `sum`.
    bool makes(const vector<int>& nums, int index, int sum) {
        if (sum == 0) return true;
        if (sum < 0 || index == ssize(nums)) return false;
        if (wasTried[index][sum]) return false;
        wasTried[index][sum] = true;
        return makes(nums, index + 1, sum - nums[index]) ||
               makes(nums, index + 1, sum);
    }
};
