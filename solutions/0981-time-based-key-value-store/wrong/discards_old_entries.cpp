// Bug:     entries older than an answer are dropped, but a later get may ask
//          about an earlier time.
// Verdict: WA.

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
        map<int, string>& history = histories[std::move(key)];
        auto later = history.upper_bound(timestamp);
        if (later == history.begin()) return "";
        history.erase(history.begin(), prev(later));
        return history.begin()->second;
    }

private:
    unordered_map<string, map<int, string>> histories;
};
