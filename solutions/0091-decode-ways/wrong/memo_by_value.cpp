// Bug:     each call gets its own copy of the memo, so nothing is remembered.
// Verdict: TLE.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int numDecodings(string s) {
        return waysFrom(s, 0, vector<int>(s.size(), -1));
    }

private:
    int waysFrom(const string& s, int index, vector<int> ways) {
        if (index == ssize(s)) return 1;
        if (s[index] == '0') return 0;
        if (ways[index] != -1) return ways[index];
        int total = waysFrom(s, index + 1, ways);
        if (startsPair(s, index)) total += waysFrom(s, index + 2, ways);
        return ways[index] = total;
    }

    bool startsPair(const string& s, int index) {
        if (index + 1 == ssize(s)) return false;
        return 10 * (s[index] - '0') + (s[index + 1] - '0') <= 26;
    }
};
