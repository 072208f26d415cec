"""Soleil Nocturne: occupied France, 1940-1944.

A docstring quotes the *heading* of the rulebook that it implements. "Ruling" marks a reading of
what the book leaves open, and "House" a figure or a rule that it does not give.
"""

from rules.soleil_nocturne.game import GAME

__all__ = ["GAME"]
