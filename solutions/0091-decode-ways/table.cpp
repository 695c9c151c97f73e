// Decode Ways from the end of the string.
//
// Idea:   ways[i] counts the readings from index i on, and needs only later
//         entries.
// Cost:   O(n) time. O(n) memory.
// Change: from memo.cpp, a loop takes the place of the recursion.

#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    int numDecodings(string s) {
        // Unsigned, because a count that the answer never uses may overflow.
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
        return 10 * (s[index] - '0') + (s[index + 1] - '0') <= 26;
    }
};
