// K Closest Points to Origin with a max-heap.
//
// Idea:   of k + 1 candidates, the farthest cannot be in the answer.
// Cost:   O(n log k) time. O(k) memory.
// Change: from sorting.cpp, only k points are held, and not in order.

#include <queue>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> kClosest(vector<vector<int>>& points, int k) {
        priority_queue<pair<int, int>> best;  // squared distance, index
        for (int index = 0; index < ssize(points); ++index) {
            best.emplace(squaredDistance(points[index]), index);
            if (ssize(best) > k) best.pop();
        }
        vector<vector<int>> closest;
        for (; !best.empty(); best.pop()) {
            closest.push_back(points[best.top().second]);
        }
        return closest;
    }

private:
    static int squaredDistance(const vector<int>& point) {
        return point[0] * point[0] + point[1] * point[1];
    }
};
