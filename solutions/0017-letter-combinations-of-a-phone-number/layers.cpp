// Letter Combinations by lengthening every string, one digit at a time.
//
// Idea:   the strings for k + 1 digits are those for k digits, each followed by
//         each letter of the next key.
// Cost:   O(n * 4^n) time. O(n * 4^n) memory, for the previous layer.

#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    vector<string> letterCombinations(string digits) {
        if (digits.empty()) return {};
        vector<string> found = {""};
        for (char digit : digits) {
            vector<string> longer;
            for (const string& path : found) {
                for (char letter : kLetters[digit - '2']) {
                    longer.push_back(path + letter);
                }
            }
            found = std::move(longer);
        }
        return found;
    }

private:
    static constexpr array<string_view, 8> kLetters = {
        "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};
};
