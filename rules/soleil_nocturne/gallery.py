"""The portraits that a character can be given. Tables store their places: only append."""

_FROM_THE_DEMO = (
    *("soldier", "officer", "sergeant", "agent", "militiaman"),
    *("lucien", "etienne", "madeleine", "simone", "sentry"),
)
_OTHERS = (
    *("concierge", "priest", "nurse", "student"),
    *("notable", "singer", "gendarme", "musician"),
)

PORTRAITS = (
    *(f"demo/{face}.webp" for face in _FROM_THE_DEMO),
    *(f"portraits/{face}.webp" for face in _OTHERS),
)
