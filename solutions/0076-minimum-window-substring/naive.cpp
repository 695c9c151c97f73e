// Minimum Window Substring from every start.
//
// Idea:   from each position, read on until no letter of t is still needed.
// Cost:   O(n^2 * A) time at most, for an alphabet of A letters. O(A) memory.

#include <climits>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    string minWindow(string s, string t) {
        vector<int> inT(128);
        for (char letter : t) ++inT[letter];
        int start = 0;
        int shortest = INT_MAX;
        for (int left = 0; left < ssize(s); ++left) {
            vector<int> needed = inT;
            for (int right = left; right < ssize(s); ++right) {
                --needed[s[right]];
                if (!isCovered(needed)) continue;
                if (right - left + 1 < shortest) {
                    start = left;
                    shortest = right - left + 1;
                }
                break;
            }
        }
        return shortest == INT_MAX ? "" : s.substr(start, shortest);
    }

private:
    bool isCovered(const vector<int>& needed) {
        for (char letter = 'A'; letter <= 'z'; ++letter) {
            if (needed[letter] > 0) return false;
        }
        return true;
    }
};
