// Bug:     it counts the hands by factorials, and 13! does not fit 32 bits.
// Verdict: WA, from n = 13 on.

#include <algorithm>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<int>> combine(int n, int k) {
        vector<vector<int>> found(factorial(n) / factorial(k) /
                                  factorial(n - k));
        vector<int> isChosen(n - k, 0);
        isChosen.resize(n, 1);
        for (vector<int>& hand : found) {
            for (int index = 0; index < n; ++index) {
                if (isChosen[index]) hand.push_back(index + 1);
            }
            next_permutation(isChosen.begin(), isChosen.end());
        }
        return found;
    }

private:
    unsigned factorial(int n) { return n == 0 ? 1 : n * factorial(n - 1); }
};
