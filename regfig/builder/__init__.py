"""From a lecture folder to its pages, redoing only what is out of date."""

from regfig.builder.building import add_exports, attempt, build
from regfig.builder.ledger import Built

__all__ = ["Built", "add_exports", "attempt", "build"]
