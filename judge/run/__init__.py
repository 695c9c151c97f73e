"""Programs and cases to results."""
