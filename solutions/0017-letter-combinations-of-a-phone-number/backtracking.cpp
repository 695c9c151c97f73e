// Letter Combinations by choosing a letter for each digit in turn.
//
// Idea:   each open call is the loop over one key's letters, so the recursion
//         nests as many loops as there are digits.
// Cost:   O(n * 4^n) time. O(n) memory.
// Change: from layers.cpp, depth first: only one unfinished string exists.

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

    // Adds every string that starts with `path`.
    void extend(const string& digits, string& path, vector<string>& found) {
        if (path.size() == digits.size()) {
            found.push_back(path);
            return;
        }
        char digit = digits[path.size()];
        for (char letter : kLetters[digit - '2']) {
            path.push_back(letter);
            extend(digits, path, found);
            path.pop_back();
        }
    }
};
