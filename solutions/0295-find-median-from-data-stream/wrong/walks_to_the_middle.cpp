// Bug:     each question walks through half of a multiset.
// Verdict: TLE.

#include <iterator>
#include <set>

using namespace std;

class MedianFinder {
public:
    void addNum(int num) { numbers.insert(num); }

    double findMedian() {
        auto middle = next(numbers.begin(), (ssize(numbers) - 1) / 2);
        if (numbers.size() % 2 == 1) return *middle;
        return (*middle + *next(middle)) / 2.0;
    }

private:
    multiset<int> numbers;
};
