// Bug:     get copies the whole history before searching it.
// Verdict: TLE.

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
        vector<Entry> history = histories[std::move(key)];
        int low = 0;
        int high = ssize(history);
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (history[middle].time > timestamp) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low == 0 ? "" : history[low - 1].value;
    }

private:
    struct Entry {
        int time;
        string value;
    };

    unordered_map<string, vector<Entry>> histories;
};
