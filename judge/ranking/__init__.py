"""Accepted solutions to measurements: times, counts and growth."""
