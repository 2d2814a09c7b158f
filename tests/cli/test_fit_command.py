import json

import pytest

DATA = "x;y\n0;1\n1;3\n2;2\n3;5\n4;4\n5;NA\n"


def test_json(lecture):
    result = lecture.write({"d.csv": DATA}).run("fit", "d.csv", "y ~ x", "--json")
    report = json.loads(result.stdout)
    slope = {"estimate": 0.8, "se": 0.12**0.5, "t": 2.309401, "p": 0.104088}
    term = report.pop("terms")[1]
    assert term.pop("name") == "x"
    assert term == pytest.approx(slope, rel=1e-5)
    assert report == pytest.approx({"n": 5, "dropped": 1, "rse": 1.2**0.5, "r_squared": 0.64})


def test_the_table_says_how_many_rows_were_dropped(lecture):
    lecture.write({"d.csv": DATA.encode("utf-16")})
    assert "1 row dropped" in lecture.run("fit", "d.csv", "y ~ x", "--encoding", "utf-16").stdout


@pytest.mark.parametrize(
    ("content", "model", "message"),
    [
        (DATA, "y ~ x^2", "d.csv: error: 'x^2' is not a power"),
        (DATA.replace("NA", "about 5"), "y ~ x", "d.csv:7: error: 'about 5'"),
        (DATA.encode("utf-16"), "y ~ x", "--encoding"),
    ],
)
def test_mistakes_exit_with_one(lecture, content, model, message):
    result = lecture.write({"d.csv": content}).run("fit", "d.csv", model)
    assert (result.returncode, result.stdout) == (1, "")
    assert message in result.stderr


def test_a_fit_through_every_case_has_estimates_alone(lecture):
    lecture.write({"d.csv": "x,y\n0,1\n1,3\n"})
    report = json.loads(lecture.run("fit", "d.csv", "y ~ x", "--json", "--minimum-norm").stdout)
    assert report["rse"] is None
    assert report["terms"][1] == {"name": "x", "estimate": 2, "se": None, "t": None, "p": None}


def test_a_hint_names_only_flags_that_the_command_has(lecture):
    lecture.write({"d.csv": "x,y\n0,1\n1,3\n"})
    assert "--minimum-norm" in lecture.run("fit", "d.csv", "y ~ x").stderr
    refusal = lecture.run("new", "course", "--data", "d.csv", "--model", "y ~ x").stderr
    assert "too few cases" in refusal
    assert "--minimum-norm" not in refusal
