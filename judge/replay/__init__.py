"""A solution to a recording of its run: its calls, its lines and its moves on a board."""
