// LRU Cache as a list in order of use.
//
// Idea:   a used entry moves to the front, so the last is the one to evict.
// Cost:   O(capacity) time a call. O(capacity) memory.

#include <list>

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
        if (ssize(entries) == room) entries.pop_back();
        entries.push_front({key, value});
    }

private:
    struct Entry {
        int key;
        int value;
    };

    int room;
    list<Entry> entries;  // the most recently used first

    // Moves the key's entry to the front, if there is one.
    bool touch(int key) {
        for (auto place = entries.begin(); place != entries.end(); ++place) {
            if (place->key != key) continue;
            entries.splice(entries.begin(), entries, place);
            return true;
        }
        return false;
    }
};
