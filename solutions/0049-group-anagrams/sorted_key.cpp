// Group Anagrams by their sorted letters.
//
// Idea:   anagrams are equal once sorted, so that form names their pile.
// Cost:   O(n * k log k) time for n words of k letters. O(n * k) memory.
// Change: from naive.cpp, a hash map finds the pile in one step.

#include <algorithm>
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
        string key = word;
        sort(key.begin(), key.end());
        return key;
    }
};
