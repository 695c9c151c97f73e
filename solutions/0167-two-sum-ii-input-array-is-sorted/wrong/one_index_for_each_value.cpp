// Bug:     the map keeps one position for each value, so a pair of equal
//          numbers comes back as one position twice.
// Verdict: WA.

#include <map>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> twoSum(vector<int>& numbers, int target) {
        map<int, int> positionOf;
        for (int index = 0; index < ssize(numbers); ++index) {
            positionOf[numbers[index]] = index + 1;
        }
        for (auto [number, position] : positionOf) {
            auto match = positionOf.find(target - number);
            if (match != positionOf.end()) return {position, match->second};
        }
        return {};
    }
};
