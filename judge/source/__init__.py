"""A file as its author left it, to C++ that can be compiled."""
