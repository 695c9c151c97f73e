// Kth Largest Element in an Array with a min-heap.
//
// Idea:   the answer is the smallest of the k largest.
// Cost:   O(n log k) time. O(k) memory.
// Change: from sorting.cpp, only k numbers are held, and not in order.

#include <functional>
#include <queue>
#include <vector>

using namespace std;

class Solution {
public:
    int findKthLargest(vector<int>& nums, int k) {
        priority_queue<int, vector<int>, greater<>> best;
        for (int number : nums) {
            best.push(number);
            if (ssize(best) > k) best.pop();
        }
        return best.top();
    }
};
