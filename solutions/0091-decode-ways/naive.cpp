// Decode Ways by recursion on the first letter.
//
// Idea:   no letter starts with 0. Otherwise it is one digit, or two that make
//         at most 26.
// Cost:   O(1.62^n) time, which is too slow. O(n) memory.

#include <string>

using namespace std;

class Solution {
public:
    int numDecodings(string s) { return waysFrom(s, 0); }

private:
    int waysFrom(const string& s, int index) {
        if (index == ssize(s)) return 1;
        if (s[index] == '0') return 0;
        int total = waysFrom(s, index + 1);
        if (startsPair(s, index)) total += waysFrom(s, index + 2);
        return total;
    }

    bool startsPair(const string& s, int index) {
        if (index + 1 == ssize(s)) return false;
        return 10 * (s[index] - '0') + (s[index + 1] - '0') <= 26;
    }
};
