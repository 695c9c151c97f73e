// K Closest Points to Origin by selection.
//
// Idea:   partition as quicksort does, but go on with only the side that holds
//         position k.
// Cost:   O(n) time on average. O(1) memory.
// Change: from sorting.cpp, nth_element leaves both sides of the cut unsorted.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> kClosest(vector<vector<int>>& points, int k) {
        nth_element(points.begin(), points.begin() + k - 1, points.end(),
                    isCloser);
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
