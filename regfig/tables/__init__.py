"""Data files in, named columns out."""

from regfig.tables.reading import read_table
from regfig.tables.table import Table

__all__ = ["Table", "read_table"]
