"""The portraits that a character can be given. Tables store their places: only append."""

_FROM_THE_DEMO = (
    *("soldier", "officer", "zombie-1", "runner", "hulk"),
    *("duncan", "ailsa", "fergus", "moira", "zombie-2"),
)
_OTHERS = (
    *("elder", "innkeeper", "minister", "lad"),
    *("lady", "shepherd", "chief", "traveller"),
)

PORTRAITS = (
    *(f"demo/{face}.webp" for face in _FROM_THE_DEMO),
    *(f"portraits/{face}.webp" for face in _OTHERS),
)
