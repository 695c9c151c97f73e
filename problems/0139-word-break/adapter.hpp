// The site once passed the words as a set, and such solutions still work.

template <class Solution>
bool adapt(std::string s, std::vector<std::string>& wordDict) {
    if constexpr (requires { Solution().wordBreak(std::move(s), wordDict); }) {
        return Solution().wordBreak(std::move(s), wordDict);
    } else if constexpr (requires { Solution().wordBreak(s, wordDict); }) {
        return Solution().wordBreak(s, wordDict);  // it takes a string&
    } else {
        std::unordered_set<std::string> words(wordDict.begin(), wordDict.end());
        return Solution().wordBreak(s, words);
    }
}
