// Min Stack by searching.
//
// Idea:   keep a plain stack, and read all of it to find the minimum.
// Cost:   O(n) time for getMin, and O(1) for the rest. O(n) memory.

#include <algorithm>
#include <vector>

using namespace std;

class MinStack {
public:
    void push(int val) { numbers.push_back(val); }

    void pop() { numbers.pop_back(); }

    int top() { return numbers.back(); }

    int getMin() {
        int smallest = numbers.back();
        for (int number : numbers) smallest = min(smallest, number);
        return smallest;
    }

private:
    vector<int> numbers;
};
