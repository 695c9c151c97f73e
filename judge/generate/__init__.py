"""Problems to new inputs: random ones, and simpler ones."""
