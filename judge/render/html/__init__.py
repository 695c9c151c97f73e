"""Self-contained pages: each is one file that asks the network for nothing."""

# How every page begins, so that an earlier one can be told from a file of the user's.
OPENING = "<!doctype html>\n<!-- Written by Practice Judge -->"
