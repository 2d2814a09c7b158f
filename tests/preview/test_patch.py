from hypothesis import given
from hypothesis import strategies as st

from regfig.preview.patch import patch_of

pages = st.lists(st.sampled_from(["a", "b", "", "𝒟"]), min_size=1, max_size=8)


@given(pages, pages)
def test_a_patch_turns_one_page_into_the_other(old, new):
    patch = patch_of("page", "\n".join(old).encode(), "\n".join(new).encode())
    assert old[: patch.start] + patch.lines + old[patch.start + patch.removed :] == new


def test_a_patch_holds_only_what_changed():
    patch = patch_of("page", b"one\ntwo\nthree", b"one\n2\nthree")
    assert (patch.start, patch.removed, patch.lines) == (1, 1, ["2"])
