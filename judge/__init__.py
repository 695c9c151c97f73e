"""An offline judge for LeetCode-style C++ solutions. Only `judge.hooks` is public."""

__version__ = "1.0.0"
