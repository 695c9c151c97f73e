// Valid Palindrome from both ends.
//
// Idea:   move inwards, stepping over what is not read, and compare the rest in
//         pairs.
// Cost:   O(n) time. O(1) memory.
// Change: from naive.cpp, the text is cleaned as it is compared, with no copy.

#include <cctype>
#include <string>

using namespace std;

class Solution {
public:
    bool isPalindrome(string s) {
        int left = 0;
        int right = ssize(s) - 1;
        while (left < right) {
            if (!isalnum(s[left])) {
                ++left;
            } else if (!isalnum(s[right])) {
                --right;
            } else {
                if (tolower(s[left]) != tolower(s[right])) return false;
                ++left;
                --right;
            }
        }
        return true;
    }
};
