// Group Anagrams by their counts of each letter.
//
// Idea:   the 26 counts name a word's pile. Each is at most 100, so it fits a
//         char, and together they make a string.
// Cost:   O(n * k) time for n words of k letters. O(n) memory.
// Change: from sorted_key.cpp, the key is counted and not sorted.

#include <string>
#include <unordered_map>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        vector<vector<string>> piles;
        unordered_map<string, int> pileOf;
        for (const string& word : strs) {
            string key = keyOf(word);
            if (!pileOf.contains(key)) {
                pileOf[key] = ssize(piles);
                piles.emplace_back();
            }
            piles[pileOf[key]].push_back(word);
        }
        return piles;
    }

private:
    string keyOf(const string& word) {
        string key(26, 0);
        for (char letter : word) ++key[letter - 'a'];
        return key;
    }
};
