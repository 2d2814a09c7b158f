"""What an export is."""

#: By path from the lecture: a file's content, and the page that it was made from.
Exports = dict[str, tuple[bytes, str]]
