"""Child processes, for work that must not stall or crash the bridge."""
