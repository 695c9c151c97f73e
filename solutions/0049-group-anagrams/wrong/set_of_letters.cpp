// Bug:     the key says which letters occur, and not how often.
// Verdict: WA.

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
        for (char letter : word) key[letter - 'a'] = 1;
        return key;
    }
};
