// Bug:     it is greedy, and avoids only airports that nothing leaves. A dead
//          end of two flights still traps it.
// Verdict: WA.

#include <set>
#include <string>
#include <unordered_map>
#include <vector>

using namespace std;

class Solution {
public:
    vector<string> findItinerary(vector<vector<string>>& tickets) {
        unordered_map<string, multiset<string>> flights;
        for (const vector<string>& ticket : tickets) {
            flights[ticket[0]].insert(ticket[1]);
        }
        vector<string> journey = {"JFK"};
        while (!flights[journey.back()].empty()) {
            multiset<string>& destinations = flights[journey.back()];
            auto next = destinations.begin();
            if (destinations.size() > 1 && flights[*next].empty()) ++next;
            journey.push_back(*next);
            destinations.erase(next);
        }
        return journey;
    }
};
