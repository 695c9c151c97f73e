// Bug:     a digit before a zero is joined to it without a test, so 30 passes
//          as a letter.
// Verdict: WA.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int numDecodings(string s) {
        vector<unsigned> ways(s.size() + 1);
        ways.back() = 1;
        for (int index = ssize(s) - 1; index >= 0; --index) {
            if (s[index] == '0') continue;
            ways[index] = ways[index + 1];
            if (startsPair(s, index)) ways[index] += ways[index + 2];
        }
        return ways[0];
    }

private:
    bool startsPair(const string& s, int index) {
        if (index + 1 == ssize(s)) return false;
        if (s[index + 1] == '0') return true;
        return 10 * (s[index] - '0') + (s[index + 1] - '0') <= 26;
    }
};
