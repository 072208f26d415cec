"""The portraits that a character can be given. Tables store their places: only append."""

_FACES = (
    *("soldier", "officer", "sergeant", "agent", "militiaman"),
    *("lucien", "etienne", "madeleine", "simone", "sentry"),
)

PORTRAITS = tuple(f"demo/{face}.webp" for face in _FACES)
