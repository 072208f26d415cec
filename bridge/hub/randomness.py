"""Ids, secrets and dice, all from the operating system's generator."""

import secrets
import time

from bridge.table.context import Environment
from bridge.table.journal import Journal
from rules.core.dice import RandomDice


def new_id() -> str:
    """A random id: no gap in a numbering can then betray something hidden."""
    return secrets.token_hex(8)


def new_secret() -> str:
    return secrets.token_urlsafe(16)


def real_environment(journal: Journal) -> Environment:
    return Environment(
        journal, RandomDice(secrets.randbelow), new_id, lambda: time.time_ns() // 1_000_000
    )
