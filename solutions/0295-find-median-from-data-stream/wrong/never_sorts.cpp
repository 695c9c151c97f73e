// Bug:     the middle is read in the order of arrival.
// Verdict: WA.

#include <vector>

using namespace std;

class MedianFinder {
public:
    void addNum(int num) { numbers.push_back(num); }

    double findMedian() {
        int count = ssize(numbers);
        return (numbers[(count - 1) / 2] + numbers[count / 2]) / 2.0;
    }

private:
    vector<int> numbers;
};
