// Valid Anagram by counting again at every position.
//
// Idea:   the words are equally long, and each letter of s is equally common in
//         both.
// Cost:   O(n^2) time. O(1) memory.

#include <algorithm>
#include <string>

using namespace std;

class Solution {
public:
    bool isAnagram(string s, string t) {
        if (s.size() != t.size()) return false;
        for (char letter : s) {
            auto inS = count(s.begin(), s.end(), letter);
            auto inT = count(t.begin(), t.end(), letter);
            if (inS != inT) return false;
        }
        return true;
    }
};
