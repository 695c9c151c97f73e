// Bug:     it sweeps from each end, and both sweeps count a hollow between the
//          two tallest walls if they are equal.
// Verdict: WA.

#include <vector>

using namespace std;

class Solution {
public:
    int trap(vector<int>& height) {
        return sweep(height) + sweep({height.rbegin(), height.rend()});
    }

private:
    int sweep(const vector<int>& height) {
        int water = 0;
        int pending = 0;
        int wall = 0;
        for (int column : height) {
            if (column >= wall) {
                water += pending;
                pending = 0;
                wall = column;
            }
            pending += wall - column;
        }
        return water;
    }
};
