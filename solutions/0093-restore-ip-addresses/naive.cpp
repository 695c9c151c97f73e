// Restore IP Addresses by trying all places for the dots.
//
// Idea:   three dots make four pieces. Keep the address if each is a number
//         that it may hold.
// Cost:   O(n^3) time. O(1) memory.

#include <string>
#include <string_view>
#include <vector>

using namespace std;

class Solution {
public:
    vector<string> restoreIpAddresses(string s) {
        vector<string> found;
        string_view digits = s;
        // Each of these is where that number starts.
        for (int second = 1; second < ssize(s); ++second) {
            for (int third = second + 1; third < ssize(s); ++third) {
                for (int fourth = third + 1; fourth < ssize(s); ++fourth) {
                    if (isByte(digits.substr(0, second)) &&
                        isByte(digits.substr(second, third - second)) &&
                        isByte(digits.substr(third, fourth - third)) &&
                        isByte(digits.substr(fourth))) {
                        string address = s;
                        for (int start : {fourth, third, second}) {
                            address.insert(start, ".");
                        }
                        found.push_back(address);
                    }
                }
            }
        }
        return found;
    }

private:
    bool isByte(string_view piece) {
        if (piece.size() > 3) return false;
        if (piece.size() > 1 && piece[0] == '0') return false;
        return stoi(string(piece)) <= 255;
    }
};
