// Bug:     commas are escaped but backslashes are not, so a string that ends in
//          one swallows the next.
// Verdict: WA.

#include <string>
#include <vector>

using namespace std;

class Codec {
public:
    string encode(vector<string>& strs) {
        string packed;
        for (const string& text : strs) {
            for (char character : text) {
                if (character == ',') packed += '\\';
                packed += character;
            }
            packed += ',';
        }
        return packed;
    }

    vector<string> decode(string s) {
        vector<string> strs;
        string text;
        for (int at = 0; at < ssize(s); ++at) {
            if (s[at] == ',') {
                strs.push_back(text);
                text.clear();
                continue;
            }
            if (s[at] == '\\' && s[at + 1] == ',') ++at;
            text += s[at];
        }
        return strs;
    }
};
