"""A solution to a recording of its search."""
