"""The portraits that a character can be given. Tables store their places: only append."""

_FACES = (
    *("soldier", "officer", "zombie-1", "runner", "hulk"),
    *("duncan", "ailsa", "fergus", "moira", "zombie-2"),
)

PORTRAITS = tuple(f"demo/{face}.webp" for face in _FACES)
