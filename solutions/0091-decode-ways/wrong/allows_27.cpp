// Bug:     a pair's first digit is tested, but not its second, so 27 to 29 pass
//          as letters.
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
        return s[index] <= '2';
    }
};
