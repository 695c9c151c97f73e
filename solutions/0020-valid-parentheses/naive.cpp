// Valid Parentheses by erasing the innermost pairs.
//
// Idea:   erasing a pair whose brackets touch changes nothing about the rest. A
//         valid string can be erased completely.
// Cost:   O(n^2) time. O(1) memory.

#include <string>

using namespace std;

class Solution {
public:
    bool isValid(string s) {
        for (int at = findPair(s); at != -1; at = findPair(s)) s.erase(at, 2);
        return s.empty();
    }

private:
    int findPair(const string& s) {
        for (int index = 0; index + 1 < ssize(s); ++index) {
            if (isPair(s[index], s[index + 1])) return index;
        }
        return -1;
    }

    bool isPair(char opening, char closing) {
        return (opening == '(' && closing == ')') ||
               (opening == '[' && closing == ']') ||
               (opening == '{' && closing == '}');
    }
};
