// Bug:     it sorts by swapping neighbours, which takes O(n^2).
// Verdict: TLE.

#include <string>
#include <utility>

using namespace std;

class Solution {
public:
    bool isAnagram(string s, string t) { return sorted(s) == sorted(t); }

private:
    string sorted(string word) {
        for (int end = ssize(word); end > 1; --end) {
            for (int index = 1; index < end; ++index) {
                if (word[index - 1] > word[index])
                    swap(word[index - 1], word[index]);
            }
        }
        return word;
    }
};
