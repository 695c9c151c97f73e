// Bug:     the comparison, written as if for whole tickets, looks at item 0. Of
//          a code, that is only the first letter.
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
    struct ByCode {
        bool operator()(const string& one, const string& other) const {
            return one[0] < other[0];
        }
    };

    unordered_map<string, multiset<string, ByCode>> flights;

    void visit(const string& airport, vector<string>& journey) {
        multiset<string, ByCode>& destinations = flights[airport];
        while (!destinations.empty()) {
            string next = *destinations.begin();
            destinations.erase(destinations.begin());
            visit(next, journey);
        }
        journey.push_back(airport);
    }
};
