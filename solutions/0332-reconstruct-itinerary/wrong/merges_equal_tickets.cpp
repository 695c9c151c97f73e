// Bug:     erasing by value removes every copy of a ticket from the multiset.
// Verdict: WA.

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
    unordered_map<string, multiset<string>> flights;

    void visit(const string& airport, vector<string>& journey) {
        multiset<string>& destinations = flights[airport];
        while (!destinations.empty()) {
            string next = *destinations.begin();
            destinations.erase(next);
            visit(next, journey);
        }
        journey.push_back(airport);
    }
};
