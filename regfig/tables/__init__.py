"""Data files in, named columns out."""

from regfig.tables.reading import read_table

__all__ = ["read_table"]
