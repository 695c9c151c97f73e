// Find Median from Data Stream by sorting on demand.
//
// Idea:   sort the numbers, and read the middle.
// Cost:   O(1) time to add, and O(n log n) to ask. O(n) memory.

#include <algorithm>
#include <vector>

using namespace std;

class MedianFinder {
public:
    void addNum(int num) { numbers.push_back(num); }

    double findMedian() {
        sort(numbers.begin(), numbers.end());
        int count = ssize(numbers);
        return (numbers[(count - 1) / 2] + numbers[count / 2]) / 2.0;
    }

private:
    vector<int> numbers;
};
