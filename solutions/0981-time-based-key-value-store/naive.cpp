// Time Based Key-Value Store with a scan of the history.
//
// Idea:   a key's entries arrive in order of time, so walk to the first that is
//         too late and step back.
// Cost:   O(1) time for set and O(n) for get. O(n) memory.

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
        int later = 0;
        while (later < ssize(history) && history[later].time <= timestamp) {
            ++later;
        }
        return later == 0 ? "" : history[later - 1].value;
    }

private:
    struct Entry {
        int time;
        string value;
    };

    unordered_map<string, vector<Entry>> histories;
};
