"""The command-line arguments that the benchmarks share."""

import argparse

from judge.cli.selection import add_selection, selected

__all__ = ["make_parser", "problems_parser", "selected"]


def make_parser(description: str | None) -> argparse.ArgumentParser:
    """A parser whose help keeps the layout of the script's docstring."""
    layout = argparse.RawDescriptionHelpFormatter
    return argparse.ArgumentParser(description=description, formatter_class=layout)


def problems_parser(description: str | None) -> argparse.ArgumentParser:
    """A parser that takes problems as `judge run` does. `selected` turns them into a list."""
    parser = make_parser(description)
    add_selection(parser)
    return parser
