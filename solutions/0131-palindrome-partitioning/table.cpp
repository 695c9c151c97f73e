// Palindrome Partitioning with every test done in advance.
//
// Idea:   a stretch is a palindrome if its ends match and its inside is one.
// Cost:   O(n * 2^n) time at worst. O(n^2) memory.
// Change: from backtracking.cpp, a table answers each test in one step.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<string>> partition(string s) {
        fillTable(s);
        vector<vector<string>> found;
        vector<string> path;
        extend(s, 0, path, found);
        return found;
    }

private:
    vector<vector<int>> isPalindrome;  // [first][last], both included

    // Adds every answer that is `path` and pieces from `start` on.
    void extend(const string& s, int start, vector<string>& path,
                vector<vector<string>>& found) {
        if (start == ssize(s)) {
            found.push_back(path);
            return;
        }
        for (int last = start; last < ssize(s); ++last) {
            if (!isPalindrome[start][last]) continue;
            path.push_back(s.substr(start, last - start + 1));
            extend(s, last + 1, path, found);
            path.pop_back();
        }
    }

    void fillTable(const string& s) {
        int n = ssize(s);
        isPalindrome.assign(n, vector<int>(n));
        for (int first = n - 1; first >= 0; --first) {
            for (int last = first; last < n; ++last) {
                isPalindrome[first][last] =
                    s[first] == s[last] &&
                    (last - first <= 2 || isPalindrome[first + 1][last - 1]);
            }
        }
    }
};
