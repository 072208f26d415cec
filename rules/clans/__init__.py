"""Clans: a game of Highland clans, druids and zombies, played with a d20 under a threshold.

A docstring quotes the *heading* of the rulebook that it implements. "Ruling" marks a reading of
what the book leaves open, and "House" a figure or a rule that it does not give.
"""

from rules.clans.game import GAME

__all__ = ["GAME"]
