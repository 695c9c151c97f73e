// Letter Combinations by counting.
//
// Idea:   number the strings from 0. Dividing a string's number by the size of
//         each key in turn leaves its letters as the remainders.
// Cost:   O(n * 4^n) time. O(1) memory beside the answer.
// Change: from backtracking.cpp, a counter takes the place of the recursion.

#include <array>
#include <string>
#include <string_view>
#include <vector>

using namespace std;

class Solution {
public:
    vector<string> letterCombinations(string digits) {
        if (digits.empty()) return {};
        int total = 1;
        for (char digit : digits) total *= ssize(kLetters[digit - '2']);
        vector<string> found(total);
        for (int number = 0; number < total; ++number) {
            int rest = number;
            for (char digit : digits) {
                string_view letters = kLetters[digit - '2'];
                found[number].push_back(letters[rest % ssize(letters)]);
                rest /= ssize(letters);
            }
        }
        return found;
    }

private:
    static constexpr array<string_view, 8> kLetters = {
        "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};
};
