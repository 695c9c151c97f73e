// Valid Palindrome by cleaning the text and reversing it.
//
// Idea:   keep the letters and digits in lower case. A palindrome equals its
//         reverse.
// Cost:   O(n) time. O(n) memory.

#include <cctype>
#include <string>

using namespace std;

class Solution {
public:
    bool isPalindrome(string s) {
        string cleaned;
        for (char symbol : s) {
            if (isalnum(symbol)) cleaned.push_back(tolower(symbol));
        }
        return cleaned == string(cleaned.rbegin(), cleaned.rend());
    }
};
