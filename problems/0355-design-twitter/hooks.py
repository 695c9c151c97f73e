"""Design Twitter: its cases."""

from judge.hooks import Arguments, Dice, Suite, Value

USERS, LAST_TWEET, MOST_CALLS = 500, 10_000, 30_000

Call = tuple[str, list[int]]


def validate(arguments: Arguments) -> str | None:
    for name, users in zip(*arguments, strict=True):
        if name == "follow" and users[0] == users[1]:
            return f"user {users[0]} follows themselves"
    return None


def case(*calls: Call) -> Arguments:
    return ["Twitter", *(name for name, _ in calls)], [[], *(values for _, values in calls)]


def post(user: int, tweet: int) -> Call:
    return "postTweet", [user, tweet]


def feed(user: int) -> Call:
    return "getNewsFeed", [user]


def follow(follower: int, followee: int) -> Call:
    return "follow", [follower, followee]


def unfollow(follower: int, followee: int) -> Call:
    return "unfollow", [follower, followee]


def among(dice: Dice, users: list[int], count: int) -> Arguments:
    tweets = dice.distinct(min(count, LAST_TWEET + 1), 0, min(2 * count, LAST_TWEET))

    def pair() -> list[Value]:
        return dice.sample(users, 2)

    methods = {
        "postTweet": lambda: [dice.pick(users), tweets.pop()] if tweets else None,
        "getNewsFeed": lambda: [dice.pick(users)],
        "follow": pair,
        "unfollow": lambda: pair() if dice.chance(0.5) else None,
    }
    return dice.calls(("Twitter", []), count, methods)


def sample(dice: Dice, size: int) -> Arguments:
    return among(dice, dice.sample((1, 2, 3, 4, USERS), dice.integer(2, 4)), size + 4)


def follows_everyone(dice: Dice) -> Arguments:
    follows = [follow(1, user) for user in range(2, USERS + 1)]
    posts = [post(dice.integer(1, USERS), tweet) for tweet in dice.shuffled(range(LAST_TWEET + 1))]
    return case(*follows, *dice.shuffled(posts + [feed(1)] * 20))


def quiet_reader(_: Dice, size: int) -> Arguments:
    return case(*(call for tweet in range(size // 2) for call in (post(2, tweet), feed(1))))


suite = Suite(
    edges={
        "nothing-posted": case(feed(1), follow(1, USERS), feed(1)),
        "ids-fall": case(post(1, LAST_TWEET), post(1, 5), post(1, 0), feed(1)),
        "follows-twice": case(
            post(2, 1), follow(1, 2), follow(1, 2), feed(1), unfollow(1, 2), feed(1)
        ),
        "never-followed": case(post(1, 4), unfollow(1, 2), feed(1)),
        "follows-again": case(follow(1, 2), unfollow(1, 2), post(2, 3), follow(1, 2), feed(1)),
        "friend-of-a-friend": case(follow(1, 2), follow(2, 3), post(3, 9), feed(1), feed(2)),
        "eleven-of-one-user": case(*(post(1, tweet) for tweet in range(11)), feed(1), feed(1)),
        "interleaved": case(follow(1, 2), *(post(1 + at % 2, at) for at in range(12)), feed(1)),
        "old-tweet-returns": case(
            post(1, 99),
            follow(1, 2),
            *(post(2, at) for at in range(10)),
            feed(1),
            unfollow(1, 2),
            feed(1),
        ),
    },
    sample=sample,
    largest=300,
    small=[2, 4, 6, 8, 10, 12] * 3 + [30, 60],
    large={
        "many-calls": lambda dice: among(dice, list(range(1, USERS + 1)), MOST_CALLS // 3),
        "follows-everyone": follows_everyone,
    },
    worst=quiet_reader,
    growth=[1 << power for power in range(3, 13)],
)
