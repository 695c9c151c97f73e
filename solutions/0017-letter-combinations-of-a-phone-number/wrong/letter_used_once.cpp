// Bug:     a letter that is already in the path is skipped, as in Permutations.
// Verdict: WA, when a digit repeats.

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

using namespace std;

class Solution {
public:
    vector<string> letterCombinations(string digits) {
        if (digits.empty()) return {};
        vector<string> found;
        string path;
        extend(digits, path, found);
        return found;
    }

private:
    static constexpr array<string_view, 8> kLetters = {
        "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};

    void extend(const string& digits, string& path, vector<string>& found) {
        if (path.size() == digits.size()) {
            found.push_back(path);
            return;
        }
        char digit = digits[path.size()];
        for (char letter : kLetters[digit - '2']) {
            if (path.find(letter) != string::npos) continue;
            path.push_back(letter);
            extend(digits, path, found);
            path.pop_back();
        }
    }
};
