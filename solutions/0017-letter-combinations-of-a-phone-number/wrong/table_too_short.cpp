// Bug:     the table is indexed by the digit, and has no row for 9.
// Verdict: RE.

#include <string>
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
    const vector<string> kLetters = {"",    "",    "abc",  "def", "ghi",
                                     "jkl", "mno", "pqrs", "tuv"};

    void extend(const string& digits, string& path, vector<string>& found) {
        if (path.size() == digits.size()) {
            found.push_back(path);
            return;
        }
        char digit = digits[path.size()];
        for (char letter : kLetters[digit - '0']) {
            path.push_back(letter);
            extend(digits, path, found);
            path.pop_back();
        }
    }
};
