// K Closest Points to Origin by sorting.
//
// Idea:   in order of squared distance, the answer is the first k points.
// Cost:   O(n log n) time. O(log n) memory for the sort.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> kClosest(vector<vector<int>>& points, int k) {
        sort(points.begin(), points.end(), isCloser);
        return {points.begin(), points.begin() + k};
    }

private:
    static int squaredDistance(const vector<int>& point) {
        return point[0] * point[0] + point[1] * point[1];
    }

    static bool isCloser(const vector<int>& one, const vector<int>& other) {
        return squaredDistance(one) < squaredDistance(other);
    }
};
