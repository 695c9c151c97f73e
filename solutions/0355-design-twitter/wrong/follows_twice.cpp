// Bug:     followees are kept in a vector, so following someone twice shows
//          their tweets twice.
// Verdict: WA.

#include <queue>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

using namespace std;

class Twitter {
public:
    void postTweet(int userId, int tweetId) {
        tweets[userId].emplace_back(now++, tweetId);
    }

    vector<int> getNewsFeed(int userId) {
        priority_queue<tuple<int, int, int>> recent;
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
        followees[followerId].push_back(followeeId);
    }

    void unfollow(int followerId, int followeeId) {
        erase(followees[followerId], followeeId);
    }

private:
    static constexpr int kFeedSize = 10;

    int now = 0;
    unordered_map<int, vector<pair<int, int>>> tweets;
    unordered_map<int, vector<int>> followees;
};
