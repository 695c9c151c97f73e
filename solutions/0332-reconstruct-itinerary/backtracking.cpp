// Reconstruct Itinerary by trying the tickets in alphabetical order.
//
// Idea:   the first journey found that uses every ticket is the smallest.
// Cost:   O(n!) time at worst, which is too slow. O(n) memory.

#include <algorithm>
#include <string>
#include <unordered_map>
#include <vector>

using namespace std;

class Solution {
public:
    vector<string> findItinerary(vector<vector<string>>& tickets) {
        for (const vector<string>& ticket : tickets) {
            flights[ticket[0]].push_back(ticket[1]);
        }
        for (auto& [airport, destinations] : flights) {
            ranges::sort(destinations);
        }
        vector<string> journey = {"JFK"};
        extend(journey, ssize(tickets));
        return journey;
    }

private:
    unordered_map<string, vector<string>> flights;  // the unused tickets

    // Whether the journey can be finished. If not, it is left as it was.
    bool extend(vector<string>& journey, int unused) {
        if (unused == 0) return true;
        vector<string>& destinations = flights[journey.back()];
        for (int index = 0; index < ssize(destinations); ++index) {
            journey.push_back(destinations[index]);
            destinations.erase(destinations.begin() + index);
            if (extend(journey, unused - 1)) return true;
            destinations.insert(destinations.begin() + index, journey.back());
            journey.pop_back();
        }
        return false;
    }
};
