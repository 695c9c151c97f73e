// Bug:     the counts are joined with no separator, so 1, 11 reads as 11, 1.
// Verdict: WA.

#include <array>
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
        array<int, 26> counts{};
        for (char letter : word) ++counts[letter - 'a'];
        string key;
        for (int each : counts) key += to_string(each);
        return key;
    }
};
