// Bug:     list::remove looks O(1), but scans the whole list.
// Verdict: TLE.

#include <list>
#include <unordered_map>

using namespace std;

class LRUCache {
public:
    LRUCache(int capacity) : room(capacity) {}

    int get(int key) {
        if (!values.contains(key)) return -1;
        put(key, values[key]);
        return values[key];
    }

    void put(int key, int value) {
        order.remove(key);
        order.push_front(key);
        values[key] = value;
        if (ssize(order) > room) {
            values.erase(order.back());
            order.pop_back();
        }
    }

private:
    int room;
    list<int> order;
    unordered_map<int, int> values;
};
