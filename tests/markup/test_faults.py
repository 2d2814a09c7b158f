"""Each case in `faults/` carries its diagnostics on the lines at fault, after a `⇐`."""

from pathlib import Path

import pytest

CASES = [
    pytest.param(text, id=f"{path.stem}: {name}")
    for path in sorted((Path(__file__).parent / "faults").glob("*.txt"))
    for case in f"\n{path.read_text(encoding='utf-8')}".split("\n=== ")[1:]
    for name, _, text in [case.partition("\n")]
]


@pytest.mark.parametrize("case", CASES)
def test_the_fault_is_reported_at_its_line(parse, case):
    rows = [row.split(" ⇐ ") for row in case.split("\n")]
    expected = [
        (line, *note.split(": ", 1)) for line, row in enumerate(rows, 1) for note in row[1:]
    ]
    _, found = parse.attempt("\n".join(row[0] for row in rows))
    assert [(d.line, d.severity) for d in found] == [note[:2] for note in expected], found
    for diagnostic, (_, _, words) in zip(found, expected, strict=True):
        assert words in str(diagnostic)
