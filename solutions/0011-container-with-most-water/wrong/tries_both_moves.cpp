// Bug:     it tries dropping either wall, which doubles the work at every step.
// Verdict: TLE.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    int maxArea(vector<int>& height) {
        return best(height, 0, ssize(height) - 1);
    }

private:
    int best(const vector<int>& height, int left, int right) {
        if (left == right) return 0;
        int area = min(height[left], height[right]) * (right - left);
        return max({area, best(height, left + 1, right),
                    best(height, left, right - 1)});
    }
};
