"""Source to a loadable program."""
