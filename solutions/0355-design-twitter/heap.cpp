// Design Twitter by merging lists.
//
// Idea:   the next tweet of a feed is the newest not yet taken of some author,
//         so a heap of those finds it.
// Cost:   O(f log f) time for a feed, with f followees, and O(1) for the other
//         calls. Each tweet and each follow is stored once.
// Change: from sorting.cpp, an older tweet is looked at only when the one after
//         it has been taken.

#include <queue>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

using namespace std;

class Twitter {
public:
    void postTweet(int userId, int tweetId) {
        tweets[userId].emplace_back(now++, tweetId);
    }

    vector<int> getNewsFeed(int userId) {
        priority_queue<tuple<int, int, int>> recent;  // time, author, index
        auto offer = [&](int author, int index) {
            if (index < 0) return;
            recent.emplace(tweets[author][index].first, author, index);
        };
        offer(userId, ssize(tweets[userId]) - 1);
        for (int author : followees[userId]) {
            offer(author, ssize(tweets[author]) - 1);
        }
        vector<int> feed;
        while (!recent.empty() && ssize(feed) < kFeedSize) {
            auto [time, author, index] = recent.top();
            recent.pop();
            feed.push_back(tweets[author][index].second);
            offer(author, index - 1);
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

    int now = 0;
    unordered_map<int, vector<pair<int, int>>> tweets;  // time, id
    unordered_map<int, unordered_set<int>> followees;
};
