"""Text to cases: the forms that people write them in, and the files that hold them."""
