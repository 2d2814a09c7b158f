"""The command: what it writes, and what it leaves alone."""

import pytest
import yaml


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_the_starter_builds_and_shows_each_feature(lecture):
    result = lecture.run("new", "my course")
    assert "regfig serve" in result.stdout
    lecture.root /= "my course"
    lecture.build("--strict")
    deck = lecture.html("site/01-first-lecture/index.html")
    for feature in ("figure svg", "[data-value]", "input[type=range]", "form.quiz"):
        assert deck.css_first(feature), feature
    assert "simulated" in deck.css_first("#title-slide").text()
    assert lecture.html("site/01-first-lecture/reading.html").css_first("div.reading")
    assert lecture.html("presenter/01-first-lecture.html").css_first("aside.notes")


@pytest.mark.usefixtures("browser")
def test_new_lectures_pass_the_check(lecture, worked, cases):
    lecture.run("new", ".")
    worked.make(cases, "y ~ x + g")
    for folder in (lecture.root, worked.root):
        result = lecture.run("check", str(folder))
        assert result.returncode == 0, result.stderr


def test_the_workflow_publishes_the_site_alone(lecture):
    lecture.run("new", ".")
    workflow = yaml.safe_load((lecture.root / ".github/workflows/publish.yml").read_bytes())
    steps = workflow["jobs"]["build"]["steps"]
    lines = [line for step in steps for line in step.get("run", "").splitlines()]
    installs = [line for line in lines if "pip install" in line]
    assert installs == ["python -m pip install -r requirements.txt"]
    assert steps[-1]["with"] == {"path": "site"}
    assert {"/presenter/", "/.regfig/"} <= set((lecture.root / ".gitignore").read_text().split())


@pytest.mark.parametrize("obstacle", [".gitignore", "figures/scores.py", ".github"])
def test_a_file_in_the_way_means_that_nothing_is_written(lecture, obstacle):
    before = contents(lecture.write({obstacle: "mine"}).root)
    result = lecture.run("new", ".")
    assert result.returncode == 1
    assert obstacle.rpartition("/")[2] in result.stderr
    assert "nothing was written" in result.stderr
    assert contents(lecture.root) == before


def test_a_second_run_is_refused(lecture):
    assert [lecture.run("new", "a").returncode for _ in range(2)] == [0, 1]


def test_decks_are_converted_into_one_course(lecture):
    remote = "![A map](https://example.org/map.png)"
    lecture.write(
        {"a.md": f"---\nmarp: true\n---\n\n## A\n\n{remote}\n", "b.qmd": "## B\n\nMore.\n"}
    )
    first, second = (lecture.run("new", "course", "--from", name) for name in ("a.md", "b.qmd"))
    assert (first.returncode, second.returncode) == (0, 0)
    assert "a.md:7: warning" in first.stderr
    lecture.build("course")
    assert "More." in lecture.html("course/site/b/index.html").text()


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ("--data a.csv", 2),
        ("--model y~x", 2),
        ("--data a.csv --model y~x --from a.md", 2),
        ("--sheet 1", 2),
        ("--data absent.csv --model y~x", 1),
        ("--from absent.md", 1),
    ],
)
def test_mistakes_leave_no_folder(lecture, options, code):
    result = lecture.run("new", "course", *options.split())
    assert result.returncode == code
    assert "Traceback" not in result.stderr
    assert contents(lecture.root) == {}
