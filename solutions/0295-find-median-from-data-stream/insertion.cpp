// Find Median from Data Stream with a sorted vector.
//
// Idea:   if the numbers stay sorted, the middle can be read at once.
// Cost:   O(n) time to add, and O(1) to ask. O(n) memory.
// Change: from naive.cpp, each number is put in its place when it arrives.

#include <algorithm>
#include <vector>

using namespace std;

class MedianFinder {
public:
    void addNum(int num) {
        numbers.insert(upper_bound(numbers.begin(), numbers.end(), num), num);
    }

    double findMedian() {
        int count = ssize(numbers);
        return (numbers[(count - 1) / 2] + numbers[count / 2]) / 2.0;
    }

private:
    vector<int> numbers;
};
