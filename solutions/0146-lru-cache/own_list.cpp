// LRU Cache with its own doubly linked list.
//
// Idea:   the map owns the entries, whose addresses never change, and links
//         through them keep the order of use.
// Cost:   O(1) time a call on average. O(capacity) memory.
// Change: from hash_map.cpp, a ring with a sentinel takes the place of
//         std::list.

#include <unordered_map>

using namespace std;

class LRUCache {
public:
    LRUCache(int capacity) : room(capacity) {}

    int get(int key) { return touch(key) ? sentinel.next->value : -1; }

    void put(int key, int value) {
        if (touch(key)) {
            sentinel.next->value = value;
            return;
        }
        if (ssize(entries) == room) {
            int oldest = sentinel.previous->key;
            detach(sentinel.previous);
            entries.erase(oldest);
        }
        entries[key] = {key, value, nullptr, nullptr};
        pushFront(&entries[key]);
    }

private:
    struct Entry {
        int key;
        int value;
        Entry* previous;
        Entry* next;
    };

    int room;
    Entry sentinel = {0, 0, &sentinel, &sentinel};  // its next is the newest
    unordered_map<int, Entry> entries;

    // Moves the key's entry to the front, if there is one.
    bool touch(int key) {
        auto found = entries.find(key);
        if (found == entries.end()) return false;
        detach(&found->second);
        pushFront(&found->second);
        return true;
    }

    void detach(Entry* entry) {
        entry->previous->next = entry->next;
        entry->next->previous = entry->previous;
    }

    void pushFront(Entry* entry) {
        entry->previous = &sentinel;
        entry->next = sentinel.next;
        sentinel.next->previous = entry;
        sentinel.next = entry;
    }
};
