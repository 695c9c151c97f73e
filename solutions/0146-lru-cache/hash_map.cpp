// LRU Cache as a list with a map into it.
//
// Idea:   the list keeps the order of use, and the map finds a key's place in
//         it.
// Cost:   O(1) time a call on average. O(capacity) memory.
// Change: from naive.cpp, a lookup takes the place of the scan.

#include <list>
#include <unordered_map>

using namespace std;

class LRUCache {
public:
    LRUCache(int capacity) : room(capacity) {}

    int get(int key) { return touch(key) ? entries.front().value : -1; }

    void put(int key, int value) {
        if (touch(key)) {
            entries.front().value = value;
            return;
        }
        if (ssize(entries) == room) {
            places.erase(entries.back().key);
            entries.pop_back();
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
    list<Entry> entries;  // the most recently used first
    unordered_map<int, list<Entry>::iterator> places;

    // Moves the key's entry to the front, if there is one.
    bool touch(int key) {
        auto found = places.find(key);
        if (found == places.end()) return false;
        entries.splice(entries.begin(), entries, found->second);
        return true;
    }
};
