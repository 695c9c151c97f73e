// Bug:     the key is a product of primes, which wraps round: 64 copies of 'a'
//          make it zero, whatever else the word holds.
// Verdict: WA.

#include <cstdint>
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
        const int primes[] = {2,  3,  5,  7,  11, 13, 17, 19, 23,
                              29, 31, 37, 41, 43, 47, 53, 59, 61,
                              67, 71, 73, 79, 83, 89, 97, 101};
        uint64_t product = 1;
        for (char letter : word) product *= primes[letter - 'a'];
        return to_string(product);
    }
};
