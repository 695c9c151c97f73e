// Bug:     three digits are compared with 255 one by one, so 249 is too large.
// Verdict: WA.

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
        if (piece.size() < 3 || piece[0] == '1') return true;
        return piece[0] == '2' && piece[1] <= '5' && piece[2] <= '5';
    }
};
