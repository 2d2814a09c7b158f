"""Whatever is typed ends in a deck or in diagnostics."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from regfig.tree import prune, walk

PIECES = [
    *"\n\n\n\t *_`$\\[](){}<>|#-=:!^@&~\"'x1.\0\u2028\u00a0",
    *["\n\n", "    ", "\n- ", "\n> ", "\n## ", "\n# ", "\n### ", "\n---\n", "\n```", "\n. . .\n"],
    *["\n:::\n", "\n::::\n", "\n::: quiz\n", "\n::: cards\n", "\n::: columns\n", "\n::: column\n"],
    *["\n::: notation\n", "\n::: incremental\n", "\n::: notes\n", "\n- [x] ", "\n|a|b|\n|-|-|\n"],
    *["$$", r"\[", r"\]", r"\begin{a}", r"\end{a}", "{{ a.b }}", "{.fit}", "{#eq-a}", "{.step}"],
    *["![a](fig:b", "[^a]", "\n[^a]: ", "\n[a]: b", "<!--", "-->", "<div>", "</div>", "<pre>"],
]
YAML = [
    *"\n\n :-[]{},&*!|>#'\"\\?%a",
    "\n  ",
    "title: ",
    "macros: ",
    "logo: ",
    "colours: ",
    "&a ",
    "*a",
]


def typed(pieces, most):
    return st.lists(st.sampled_from(pieces), max_size=most).map("".join)


@settings(max_examples=400)
@given(text=typed(PIECES, 40) | typed(YAML, 20).map("---\ndate: x\n{}\n---\n".format))
def test_every_diagnostic_has_a_line_of_the_file(shared_parse, text):
    _, diagnostics = shared_parse.attempt(text)
    assert all(1 <= diagnostic.line <= text.count("\n") + 1 for diagnostic in diagnostics)


@settings(max_examples=400)
@given(
    before=typed([piece for piece in PIECES if "```" not in piece and piece not in "`~"], 12),
    private=st.sampled_from(
        [
            "\n::: notes\nSECRET\n:::\n",
            " <!-- SECRET --> ",
            "\n## T {.instructor}\nSECRET\n\n## U\n",
        ]
    ),
    after=typed(PIECES, 12),
)
def test_private_text_is_pruned_or_else_the_deck_is_refused(shared_parse, before, private, after):
    deck, diagnostics = shared_parse.attempt(before + private + after)
    refused = any(diagnostic.severity == "error" for diagnostic in diagnostics)
    assert refused or "SECRET" not in repr(prune(deck, "deck")) + repr(prune(deck, "reading"))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        pytest.param("> " * 500 + "a", "nested", id="quotations"),
        pytest.param("- " * 500 + "a", "nested", id="lists"),
        pytest.param("::: answer\n" * 500 + ":::\n" * 500, "nested", id="blocks"),
        pytest.param("*" * 2000 + "a" + "*" * 2000, "nested", id="emphasis"),
        pytest.param("[" * 35 + "a" + "]{.fit}" * 35, "nested", id="spans"),
        pytest.param("---\ntitle: " + "[" * 50_000 + "\n---", "nest", id="settings"),
        pytest.param("\\(" * 50_000, "too long", id="paragraph"),
        pytest.param("## a\n" * 10_001, "10,000 slides", id="slides"),
        pytest.param("\n" * 200_001, "200,000 lines", id="lines"),
        pytest.param("a" * 10_000_001, "10 MB", id="bytes"),
        pytest.param(":::\n" * 1000, "stopped after 200", id="errors"),
    ],
)
def test_input_past_a_limit_is_refused(parse, text, words):
    deck, diagnostics = parse.attempt(text)
    assert deck.slides == ()
    assert words in diagnostics[-1].message


def test_two_thousand_slides(parse):
    deck = parse.deck("## Same\n- $x$\n\n::: notes\nn\n:::\n" * 2000)
    assert len({slide.id for slide in deck.slides}) == 2000
    assert deck.slides[-1].line == 6 * 1999 + 1


def test_the_deepest_nesting_allowed_can_be_pruned(parse):
    deck = parse.deck("::: answer\n" * 32 + "a\n" + ":::\n" * 32)
    assert "a" in walk(prune(deck, "deck").slides[0].body)
