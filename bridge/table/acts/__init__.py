"""An act, from its attempts to its card: check, ask who must be asked, roll in order."""
