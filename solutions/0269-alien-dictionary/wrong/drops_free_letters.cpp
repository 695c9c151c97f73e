// Bug:     only letters on some edge are written.
// Verdict: WA.

#include <algorithm>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    string alienOrder(vector<string>& words) {
        if (!learnFrom(words)) return "";
        string order;
        for (int letter = 0; letter < kLetters; ++letter) {
            if (isUsed[letter] && !write(letter, order)) return "";
        }
        return order;
    }

private:
    static constexpr int kLetters = 26;
    bool isUsed[kLetters] = {};
    bool isBefore[kLetters][kLetters] = {};
    bool isStarted[kLetters] = {};
    bool isWritten[kLetters] = {};

    bool learnFrom(const vector<string>& words) {
        for (int index = 1; index < ssize(words); ++index) {
            const string& upper = words[index - 1];
            const string& lower = words[index];
            auto [inUpper, inLower] = ranges::mismatch(upper, lower);
            if (inUpper == upper.end()) continue;
            if (inLower == lower.end()) return false;
            isBefore[*inUpper - 'a'][*inLower - 'a'] = true;
            isUsed[*inUpper - 'a'] = isUsed[*inLower - 'a'] = true;
        }
        return true;
    }

    bool write(int letter, string& order) {
        if (isStarted[letter]) return isWritten[letter];
        isStarted[letter] = true;
        for (int earlier = 0; earlier < kLetters; ++earlier) {
            if (isBefore[earlier][letter] && !write(earlier, order))
                return false;
        }
        isWritten[letter] = true;
        order += static_cast<char>('a' + letter);
        return true;
    }
};
