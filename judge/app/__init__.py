"""The use cases. They take plain arguments, report progress as events, and return records."""
