"""Reading a file again is quick, and can never give old or altered data."""

from regfig import read_table


def test_a_change_to_one_table_does_not_reach_the_next(tmp_path):
    path = tmp_path / "d.csv"
    path.write_text("x,g\n1,a\n2,b\n")
    first = read_table(path)
    first["x"][0], first["g"][0] = 99, "z"
    second = read_table(path)
    assert (list(second["x"]), list(second["g"])) == ([1, 2], ["a", "b"])


def test_new_content_and_new_options_are_read_afresh(tmp_path):
    path = tmp_path / "d.csv"
    path.write_text("x\n1\n2\n")
    assert list(read_table(path)["x"]) == [1, 2]
    path.write_text("x\n3\n4\n")
    assert list(read_table(path)["x"]) == [3, 4]
    assert list(read_table(path, text="x")["x"]) == ["3", "4"]
