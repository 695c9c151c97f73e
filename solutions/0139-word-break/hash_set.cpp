// Word Break by looking up each short piece.
//
// Idea:   at most 20 pieces that start at an index can be words, however large
//         the dictionary is.
// Cost:   O(w * k + n * k^2) time for w words of up to k letters. O(n + w)
//         memory.
// Change: from table.cpp, the inner loop is over lengths and not over words.

#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

using namespace std;

class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) {
        unordered_set<string_view> words(wordDict.begin(), wordDict.end());
        vector<char> canCut(s.size() + 1);
        canCut.back() = true;
        for (int start = ssize(s) - 1; start >= 0; --start) {
            string_view rest = string_view(s).substr(start, kLongestWord);
            for (int length = 1; length <= ssize(rest); ++length) {
                if (!words.contains(rest.substr(0, length))) continue;
                if (canCut[start + length]) canCut[start] = true;
            }
        }
        return canCut[0];
    }

private:
    static constexpr int kLongestWord = 20;
};
