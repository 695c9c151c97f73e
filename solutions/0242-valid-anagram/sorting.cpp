// Valid Anagram by sorting.
//
// Idea:   anagrams are equal once their letters are in order.
// Cost:   O(n log n) time. O(log n) memory for the sort.
// Change: from naive.cpp, sorting gathers each letter's copies in one place.

#include <algorithm>
#include <string>

using namespace std;

class Solution {
public:
    bool isAnagram(string s, string t) {
        sort(s.begin(), s.end());
        sort(t.begin(), t.end());
        return s == t;
    }
};
