// Reconstruct Itinerary by never stranding a ticket (Fleury's algorithm).
//
// Idea:   a flight is safe if all the other tickets can be reached from where
//         it lands. At most one ticket from an airport is unsafe.
// Cost:   O(n^2) time. O(n) memory.
// Change: from backtracking.cpp, one search decides whether a flight can work
//         before the journey goes on.

#include <algorithm>
#include <string>
#include <unordered_map>
#include <unordered_set>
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
            if (countReachable(journey.back()) == unused - 1) {
                return extend(journey, unused - 1);
            }
            destinations.insert(destinations.begin() + index, journey.back());
            journey.pop_back();
        }
        return false;
    }

    int countReachable(const string& airport) {
        unordered_set<string> seen;
        return countReachable(airport, seen);
    }

    // The tickets that can be reached from here, at airports not yet seen.
    int countReachable(const string& airport, unordered_set<string>& seen) {
        if (!seen.insert(airport).second) return 0;
        int reachable = 0;
        for (const string& destination : flights[airport]) {
            reachable += 1 + countReachable(destination, seen);
        }
        return reachable;
    }
};
