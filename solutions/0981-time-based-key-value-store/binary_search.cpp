// Time Based Key-Value Store with a sorted vector for each key.
//
// Idea:   timestamps rise, so appending keeps a history sorted for binary
//         search.
// Cost:   O(1) time for set and O(log n) for get. O(n) memory.
// Change: from ordered_map.cpp, the order of arrival does the tree's sorting.

#include <algorithm>
#include <iterator>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

using namespace std;

class TimeMap {
public:
    void set(string key, string value, int timestamp) {
        histories[std::move(key)].push_back({timestamp, std::move(value)});
    }

    string get(string key, int timestamp) {
        const vector<Entry>& history = histories[std::move(key)];
        auto later = ranges::upper_bound(history, timestamp, {}, &Entry::time);
        return later == history.begin() ? "" : prev(later)->value;
    }

private:
    struct Entry {
        int time;
        string value;
    };

    unordered_map<string, vector<Entry>> histories;
};
