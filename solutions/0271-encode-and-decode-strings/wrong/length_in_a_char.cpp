// Bug:     a length is kept in seven bits of one character, which is too few
//          from 128 on.
// Verdict: WA.

#include <string>
#include <vector>

using namespace std;

class Codec {
public:
    string encode(vector<string>& strs) {
        string packed;
        for (const string& text : strs) {
            packed += static_cast<char>(text.size() & 127);
            packed += text;
        }
        return packed;
    }

    vector<string> decode(string s) {
        vector<string> strs;
        for (size_t at = 0; at < s.size(); at += 1 + strs.back().size()) {
            strs.push_back(s.substr(at + 1, s[at]));
        }
        return strs;
    }
};
