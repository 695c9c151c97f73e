// Restore IP Addresses by placing one number at a time.
//
// Idea:   the next number has one, two or three digits. An address is done when
//         the numbers and the digits run out together.
// Cost:   O(1) time, for at most 3^4 leaves. O(1) memory.
// Change: from naive.cpp, a number is tested before the later dots are placed.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<string> restoreIpAddresses(string s) {
        vector<string> found;
        vector<string> path;
        extend(s, 0, path, found);
        return found;
    }

private:
    // Adds every address that is `path` and numbers made from `start` on.
    void extend(const string& s, int start, vector<string>& path,
                vector<string>& found) {
        if (path.size() == 4) {
            if (start == ssize(s)) {
                found.push_back(path[0] + '.' + path[1] + '.' + path[2] + '.' +
                                path[3]);
            }
            return;
        }
        for (int length = 1; length <= 3 && start + length <= ssize(s);
             ++length) {
            string piece = s.substr(start, length);
            if (!isByte(piece)) continue;
            path.push_back(piece);
            extend(s, start + length, path, found);
            path.pop_back();
        }
    }

    bool isByte(const string& piece) {
        if (piece.size() > 1 && piece[0] == '0') return false;
        return stoi(piece) <= 255;
    }
};
