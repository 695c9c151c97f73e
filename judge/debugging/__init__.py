"""A solution as a program for gdb or lldb, and what starts them on it."""
