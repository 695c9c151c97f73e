// Bug:     a full cache evicts before checking whether the key is new.
// Verdict: WA.

#include <list>
#include <unordered_map>

using namespace std;

class LRUCache {
public:
    LRUCache(int capacity) : room(capacity) {}

    int get(int key) { return touch(key) ? entries.front().value : -1; }

    void put(int key, int value) {
        if (ssize(entries) == room) {
            places.erase(entries.back().key);
            entries.pop_back();
        }
        if (touch(key)) {
            entries.front().value = value;
            return;
        }
        entries.push_front({key, value});
        places[key] = entries.begin();
    }

private:
    struct Entry {
        int key;
        int value;
    };

    int room;
    list<Entry> entries;
    unordered_map<int, list<Entry>::iterator> places;

    bool touch(int key) {
        auto found = places.find(key);
        if (found == places.end()) return false;
        entries.splice(entries.begin(), entries, found->second);
        return true;
    }
};
