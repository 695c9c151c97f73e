"""The local page: requests in, calls of `app/`, and HTML out."""
