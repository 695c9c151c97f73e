// Design Twitter with one timeline.
//
// Idea:   read all the tweets from the newest, and keep the first ten that the
//         user may see.
// Cost:   O(t) time for a feed, with t tweets in all, and O(1) for the other
//         calls. Each tweet and each follow is stored once.

#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

using namespace std;

class Twitter {
public:
    void postTweet(int userId, int tweetId) {
        timeline.emplace_back(userId, tweetId);
    }

    vector<int> getNewsFeed(int userId) {
        unordered_set<int> authors = followees[userId];
        authors.insert(userId);
        vector<int> feed;
        for (int at = ssize(timeline) - 1; at >= 0 && ssize(feed) < kFeedSize;
             --at) {
            auto [author, tweetId] = timeline[at];
            if (authors.contains(author)) feed.push_back(tweetId);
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

    vector<pair<int, int>> timeline;  // author, id
    unordered_map<int, unordered_set<int>> followees;
};
