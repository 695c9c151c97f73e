// Encode and Decode Strings by escaping.
//
// Idea:   a comma ends a string, unless a backslash comes before it. A
//         backslash makes any next character plain text.
// Cost:   O(n) time for n characters in all. O(1) memory beside the results,
//         as one string has at most 200 characters.

#include <string>
#include <vector>

using namespace std;

class Codec {
public:
    string encode(vector<string>& strs) {
        string packed;
        for (const string& text : strs) {
            for (char character : text) {
                if (character == ',' || character == '\\') packed += '\\';
                packed += character;
            }
            packed += ',';
        }
        return packed;
    }

    vector<string> decode(string s) {
        vector<string> strs;
        for (int at = 0; at < ssize(s); ++at) {
            string text;
            for (; s[at] != ','; ++at) {
                if (s[at] == '\\') ++at;
                text += s[at];
            }
            strs.push_back(text);
        }
        return strs;
    }
};
