// Bug:     the window slides, but its letters are counted afresh for every
//          test.
// Verdict: TLE.

#include <climits>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    string minWindow(string s, string t) {
        vector<int> needed(128);
        for (char letter : t) ++needed[letter];
        int start = 0;
        int shortest = INT_MAX;
        int left = 0;
        for (int right = 0; right < ssize(s); ++right) {
            while (isCovered(needed, s.substr(left, right - left + 1))) {
                if (right - left + 1 < shortest) {
                    start = left;
                    shortest = right - left + 1;
                }
                ++left;
            }
        }
        return shortest == INT_MAX ? "" : s.substr(start, shortest);
    }

private:
    bool isCovered(vector<int> needed, const string& window) {
        for (char letter : window) --needed[letter];
        for (char letter = 'A'; letter <= 'z'; ++letter) {
            if (needed[letter] > 0) return false;
        }
        return true;
    }
};
