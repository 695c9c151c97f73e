// Bug:     the letters are computed as if every key had three, but 7 and 9 have
//          four.
// Verdict: WA.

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
    void extend(const string& digits, string& path, vector<string>& found) {
        if (path.size() == digits.size()) {
            found.push_back(path);
            return;
        }
        char digit = digits[path.size()];
        char first = 'a' + 3 * (digit - '2');
        for (char letter = first; letter < first + 3; ++letter) {
            path.push_back(letter);
            extend(digits, path, found);
            path.pop_back();
        }
    }
};
