// Bug:     the test returns in its first round, so only the ends are compared.
// Verdict: WA, from four letters on.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<string>> partition(string s) {
        vector<vector<string>> found;
        vector<string> path;
        extend(s, 0, path, found);
        return found;
    }

private:
    void extend(const string& s, int start, vector<string>& path,
                vector<vector<string>>& found) {
        if (start == ssize(s)) {
            found.push_back(path);
            return;
        }
        for (int last = start; last < ssize(s); ++last) {
            if (!isPalindrome(s, start, last)) continue;
            path.push_back(s.substr(start, last - start + 1));
            extend(s, last + 1, path, found);
            path.pop_back();
        }
    }

    bool isPalindrome(const string& s, int first, int last) {
        for (; first < last; ++first, --last) {
            if (s[first] == s[last]) return true;
            return false;
        }
        return true;
    }
};
