"""The shapes of problem: a function, a class driven by calls, or an encode and decode pair."""
