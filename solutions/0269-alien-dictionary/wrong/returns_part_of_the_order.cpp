// Bug:     after a cycle, the letters outside it are returned as if they were
//          the answer.
// Verdict: WA.

#include <algorithm>
#include <queue>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    string alienOrder(vector<string>& words) {
        if (!learnFrom(words)) return "";
        int unmet[kLetters] = {};
        queue<int> ready;
        for (int letter = 0; letter < kLetters; ++letter) {
            for (int earlier = 0; earlier < kLetters; ++earlier) {
                if (isBefore[earlier][letter]) ++unmet[letter];
            }
            if (isUsed[letter] && unmet[letter] == 0) ready.push(letter);
        }
        string order;
        while (!ready.empty()) {
            int letter = ready.front();
            ready.pop();
            order += static_cast<char>('a' + letter);
            for (int later = 0; later < kLetters; ++later) {
                if (isBefore[letter][later] && --unmet[later] == 0) {
                    ready.push(later);
                }
            }
        }

        return order;
    }

private:
    static constexpr int kLetters = 26;
    bool isUsed[kLetters] = {};
    bool isBefore[kLetters][kLetters] = {};

    bool learnFrom(const vector<string>& words) {
        for (const string& word : words) {
            for (char letter : word) isUsed[letter - 'a'] = true;
        }
        for (int index = 1; index < ssize(words); ++index) {
            const string& upper = words[index - 1];
            const string& lower = words[index];
            auto [inUpper, inLower] = ranges::mismatch(upper, lower);
            if (inUpper == upper.end()) continue;
            if (inLower == lower.end()) return false;
            isBefore[*inUpper - 'a'][*inLower - 'a'] = true;
        }
        return true;
    }
};
