"""Files to problems: manifests, values, cases and how answers compare."""
