"""Files to problems: manifests, interfaces, constraints and how answers compare."""
