// Group Anagrams by trying every pile.
//
// Idea:   a word belongs to the pile whose first word is its anagram.
// Cost:   O(n^2 * k) time for n words of k letters. O(1) memory beside the
//         answer.

#include <array>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        vector<vector<string>> piles;
        for (const string& word : strs) {
            int pile = 0;
            while (pile < ssize(piles) && !isAnagram(word, piles[pile][0])) {
                ++pile;
            }
            if (pile == ssize(piles)) piles.emplace_back();
            piles[pile].push_back(word);
        }
        return piles;
    }

private:
    bool isAnagram(const string& one, const string& other) {
        array<int, 26> surplus{};
        for (char letter : one) ++surplus[letter - 'a'];
        for (char letter : other) --surplus[letter - 'a'];
        return surplus == array<int, 26>{};
    }
};
