// Bug:     it compares which letters occur, and not how often.
// Verdict: WA.

#include <set>
#include <string>

using namespace std;

class Solution {
public:
    bool isAnagram(string s, string t) {
        return s.size() == t.size() &&
               set<char>(s.begin(), s.end()) == set<char>(t.begin(), t.end());
    }
};
