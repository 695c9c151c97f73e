// Palindrome Partitioning by cutting off one palindrome at a time.
//
// Idea:   try every end for the next piece, and go on only if that piece is a
//         palindrome.
// Cost:   O(n * 2^n) time at worst. O(n) memory.
// Change: from naive.cpp, a piece is tested when it is cut, so that a bad one
//         ends its branch.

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
            if (s[first] != s[last]) return false;
        }
        return true;
    }
};
