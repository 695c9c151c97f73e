// Bug:     a tweet's id is taken for its time.
// Verdict: WA.

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

using namespace std;

class Twitter {
public:
    void postTweet(int userId, int tweetId) {
        tweets[userId].emplace_back(tweetId, tweetId);
    }

    vector<int> getNewsFeed(int userId) {
        unordered_set<int> authors = followees[userId];
        authors.insert(userId);
        vector<pair<int, int>> recent;
        for (int author : authors) {
            const auto& own = tweets[author];
            int count = min<int>(ssize(own), kFeedSize);
            recent.insert(recent.end(), own.end() - count, own.end());
        }
        sort(recent.begin(), recent.end());
        vector<int> feed;
        while (!recent.empty() && ssize(feed) < kFeedSize) {
            feed.push_back(recent.back().second);
            recent.pop_back();
        }
        return feed;
    }

    void follow(int followerId, int followeeId) {
        followees[followerId].insert(followeeId);
    }

    void unfollow(int followerId, int followeeId) {
        followees[followerId].erase(followeeId);
    }

private:
    static constexpr int kFeedSize = 10;

    unordered_map<int, vector<pair<int, int>>> tweets;
    unordered_map<int, unordered_set<int>> followees;
};
