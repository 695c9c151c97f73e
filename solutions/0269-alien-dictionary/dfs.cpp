// Alien Dictionary by depth-first search.
//
// Idea:   neighbouring words put one letter before another. Write a letter only
//         once its predecessors are written.
// Cost:   O(n) time for n letters in all. O(1) memory, as the alphabet is
//         fixed.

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

    // Fills the tables. False if a word stands above a shorter prefix of it.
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

    // False if the letter turns out to wait for itself.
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
