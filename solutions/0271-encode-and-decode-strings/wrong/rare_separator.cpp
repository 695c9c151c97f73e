// Bug:     the null character ends each string, but a string may contain it.
// Verdict: WA.

#include <sstream>
#include <string>
#include <vector>

using namespace std;

class Codec {
public:
    string encode(vector<string>& strs) {
        string packed;
        for (const string& text : strs) packed += text + '\0';
        return packed;
    }

    vector<string> decode(string s) {
        vector<string> strs;
        istringstream in(s);
        for (string text; getline(in, text, '\0');) strs.push_back(text);
        return strs;
    }
};
