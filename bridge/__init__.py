"""The bridge: it keeps the campaign, runs the rules and tells each seat what it may see."""

__version__ = "1.0.0"
