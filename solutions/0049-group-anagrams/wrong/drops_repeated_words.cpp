// Bug:     each pile is a set, so a word that is given twice comes back once.
// Verdict: WA.

#include <algorithm>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        unordered_map<string, set<string>> wordsOf;
        for (const string& word : strs) {
            string key = word;
            sort(key.begin(), key.end());
            wordsOf[key].insert(word);
        }
        vector<vector<string>> piles;
        piles.reserve(wordsOf.size());
        for (const auto& [key, words] : wordsOf) {
            piles.emplace_back(words.begin(), words.end());
        }
        return piles;
    }
};
