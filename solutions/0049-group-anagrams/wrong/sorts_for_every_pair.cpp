// Bug:     it tries every pile, and copies and sorts both words each time.
// Verdict: TLE.

#include <algorithm>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        vector<vector<string>> piles;
        for (const string& word : strs) {
            int pile = 0;
            while (pile < ssize(piles) && !isAnagram(word, piles[pile][0])) {
                ++pile;
            }
            if (pile == ssize(piles)) piles.emplace_back();
            piles[pile].push_back(word);
        }
        return piles;
    }

private:
    bool isAnagram(string one, string other) {
        sort(one.begin(), one.end());
        sort(other.begin(), other.end());
        return one == other;
    }
};
