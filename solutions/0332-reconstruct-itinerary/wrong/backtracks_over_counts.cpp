// Bug:     counting equal tickets spares some of the backtracking, but
//          different round trips are still tried in every order.
// Verdict: TLE.

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

using namespace std;

class Solution {
public:
    vector<string> findItinerary(vector<vector<string>>& tickets) {
        for (const vector<string>& ticket : tickets) {
            ++flights[ticket[0]][ticket[1]];
        }
        vector<string> journey = {"JFK"};
        extend(journey, ssize(tickets));
        return journey;
    }

private:
    unordered_map<string, map<string, int>> flights;

    bool extend(vector<string>& journey, int unused) {
        if (unused == 0) return true;
        for (auto& [destination, copies] : flights[journey.back()]) {
            if (copies == 0) continue;
            --copies;
            journey.push_back(destination);
            if (extend(journey, unused - 1)) return true;
            journey.pop_back();
            ++copies;
        }
        return false;
    }
};
