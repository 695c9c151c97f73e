// Encode and Decode Strings with a length before each.
//
// Idea:   a reader who knows a string's length need not look inside it.
// Cost:   O(n) time for n characters in all. O(1) memory beside the results,
//         as one string has at most 200 characters.
// Change: from escaping.cpp, a count finds the end, so the text is left as it
//         is.

#include <string>
#include <vector>

using namespace std;

class Codec {
public:
    string encode(vector<string>& strs) {
        string packed;
        for (const string& text : strs) {
            packed += to_string(text.size()) + '#';
            packed += text;
        }
        return packed;
    }

    vector<string> decode(string s) {
        vector<string> strs;
        for (int at = 0; at < ssize(s);) {
            int mark = s.find('#', at);
            int length = stoi(s.substr(at, mark - at));
            strs.push_back(s.substr(mark + 1, length));
            at = mark + 1 + length;
        }
        return strs;
    }
};
