"""How pages put their constraints: as formulas, in set phrases, and in passing."""
