"""Solutions to measurements: rankings, and recordings of a search."""
