// Palindrome Partitioning by trying every set of cuts.
//
// Idea:   cut the string in all ways, and keep those whose pieces are all
//         palindromes.
// Cost:   O(n * 2^n) time, on every input. O(n) memory.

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
    // Adds every answer that is `path` and pieces from `start` on.
    void extend(const string& s, int start, vector<string>& path,
                vector<vector<string>>& found) {
        if (start == ssize(s)) {
            for (const string& piece : path) {
                if (!isPalindrome(piece, 0, ssize(piece) - 1)) return;
            }
            found.push_back(path);
            return;
        }
        for (int last = start; last < ssize(s); ++last) {
            path.push_back(s.substr(start, last - start + 1));
            extend(s, last + 1, path, found);
            path.pop_back();
        }
    }

    bool isPalindrome(const string& s, int first, int last) {
        for (; first < last; ++first, --last) {
            if (s[first] != s[last]) return false;
        }
        return true;
    }
};
