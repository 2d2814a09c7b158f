"""The live preview: builds when an input changes, and tells open pages."""

from regfig.preview.session import serve

__all__ = ["serve"]
