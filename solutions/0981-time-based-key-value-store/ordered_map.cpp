// Time Based Key-Value Store with a search tree for each key.
//
// Idea:   upper_bound finds the first entry that is too late, and the answer is
//         the one before it.
// Cost:   O(log n) time a call. O(n) memory.
// Change: from naive.cpp, a tree's search takes the place of the scan.

#include <algorithm>
#include <iterator>
#include <map>
#include <string>
#include <unordered_map>
#include <utility>

using namespace std;

class TimeMap {
public:
    void set(string key, string value, int timestamp) {
        histories[std::move(key)][timestamp] = std::move(value);
    }

    string get(string key, int timestamp) {
        const map<int, string>& history = histories[std::move(key)];
        auto later = history.upper_bound(timestamp);
        return later == history.begin() ? "" : prev(later)->second;
    }

private:
    unordered_map<string, map<int, string>> histories;
};
