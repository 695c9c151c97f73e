"""From a pasted problem page to a problem in the workspace."""
