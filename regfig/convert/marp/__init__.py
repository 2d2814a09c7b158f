"""Marp: rules between slides, directives and notes in comments, and options in alt text."""

from regfig.convert.marp.slides import read_marp

__all__ = ["read_marp"]
