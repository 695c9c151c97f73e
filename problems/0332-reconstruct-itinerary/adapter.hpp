// The site once passed each ticket as a pair, and such solutions still work.

template <class Solution>
std::vector<std::string> adapt(std::vector<std::vector<std::string>>& tickets) {
    if constexpr (requires { Solution().findItinerary(tickets); }) {
        return Solution().findItinerary(tickets);
    } else {
        std::vector<std::pair<std::string, std::string>> pairs;
        pairs.reserve(tickets.size());
        for (const auto& ticket : tickets)
            pairs.emplace_back(ticket[0], ticket[1]);
        return Solution().findItinerary(pairs);
    }
}
