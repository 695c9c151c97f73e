// Reconstruct Itinerary from its end (Hierholzer's algorithm).
//
// Idea:   an airport with no tickets left is the last of what remains to be
//         written. Write it down, step back, and use up the tickets there.
// Cost:   O(n log n) time. O(n) memory.
// Change: from look_ahead.cpp, an unsafe flight is taken all the same, and
//         becomes the end of the journey.

#include <algorithm>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

using namespace std;

class Solution {
public:
    vector<string> findItinerary(vector<vector<string>>& tickets) {
        for (const vector<string>& ticket : tickets) {
            flights[ticket[0]].insert(ticket[1]);
        }
        vector<string> journey;
        visit("JFK", journey);
        ranges::reverse(journey);
        return journey;
    }

private:
    unordered_map<string, multiset<string>> flights;  // the unused tickets

    // Uses all the tickets that can be reached, and adds the stops last first.
    void visit(const string& airport, vector<string>& journey) {
        multiset<string>& destinations = flights[airport];
        while (!destinations.empty()) {
            string next = *destinations.begin();
            destinations.erase(destinations.begin());
            visit(next, journey);
        }
        journey.push_back(airport);
    }
};
