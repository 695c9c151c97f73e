// Bug:     a failed search is remembered even after a word that fits is added.
// Verdict: WA.

#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

using namespace std;

class WordDictionary {
public:
    void addWord(string word) { byLength[word.size()].push_back(word); }

    bool search(string word) {
        if (failed.contains(word)) return false;
        failed.insert(word);
        for (const string& stored : byLength[word.size()]) {
            if (fits(word, stored)) {
                failed.erase(word);
                return true;
            }
        }
        return false;
    }

private:
    unordered_map<size_t, vector<string>> byLength;
    unordered_set<string> failed;

    bool fits(const string& pattern, const string& stored) {
        for (int at = 0; at < ssize(pattern); ++at) {
            if (pattern[at] != '.' && pattern[at] != stored[at]) return false;
        }
        return true;
    }
};
