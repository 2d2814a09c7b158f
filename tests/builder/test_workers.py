"""Scripts that misbehave get an error at their line, and affect no other."""

import pytest


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ("1 / 0", "ZeroDivisionError: division by zero"),
        ("sys.exit(0)", "the script exits before 'probe' is drawn"),
        ("input('n? ')", "the script waits for input"),
        ("faulthandler._sigsegv()", "Python stopped while drawing figure 'probe'"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt"),
        ("import nowhere", "No module named 'nowhere'"),
    ],
)
def test_a_failure_is_placed_and_the_last_pages_stay(course, statement, expected):
    course.computing("return {'v': 1}").build()
    before = course.outputs()
    [error] = course.computing(statement, "import faulthandler, sys").attempt().errors
    assert (error.path, error.line) == ("figures/probe.py", 5)
    assert expected in error.message
    assert course.outputs() == before


def test_a_process_that_vanishes_is_named(course):
    [error] = course.computing("os._exit(3)", "import os").attempt().errors
    assert (error.path, error.line) == ("figures/probe.py", 4)
    assert "'probe'" in error.message


@pytest.mark.parametrize("endless", ["while True: print('on')", "10 ** 10 ** 10"])
def test_a_script_that_never_ends_is_stopped_at_its_line(course, endless):
    course.computing(endless).write({"slides/_defaults.yml": "figure-timeout: 0.5"})
    [error] = course.attempt().errors
    assert (error.line, error.message) == (5, "figure 'probe' was still running here after 0.5 s")
    assert len("".join(course.log)) < 200_000


def test_a_figure_can_raise_its_own_time_limit(course):
    script = """
        import time
        from regfig import values
        @values(timeout=30)
        def probe():
            time.sleep(0.8)
            return {"v": 1}
    """
    course.computing("pass").write({"figures/probe.py": script})
    course.write({"slides/_defaults.yml": "figure-timeout: 0.5"})
    assert list(course.build().redrawn) == ["probe"]


def test_an_endless_script_that_is_mended_is_not_waited_for(course):
    mend = (
        "Path(__file__).write_text(Path(__file__).read_text().replace('while ' + 'True', 'if 0'))"
    )
    course.computing(f"{mend}\nwhile True: pass\nreturn {{'v': 1}}", "from pathlib import Path")
    course.build()
    assert course.shown() == "1"


def test_the_innermost_line_is_blamed(course):
    course.computing("_help.mean([])", "import _help")
    course.write({"figures/_help.py": "import statistics\ndef mean(x):\n  statistics.mean(x)"})
    [error] = course.attempt().errors
    assert (error.path, error.line) == ("figures/_help.py", 3)
    assert error.hint == "called from figures/probe.py:5"


@pytest.mark.parametrize("read", ["open", "read_table"])
def test_a_mistyped_data_file_gets_the_nearest_name(course, read):
    course.computing(f"{read}('data/hieghts.csv')", "from regfig import read_table")
    course.write({"figures/data/heights.csv": "x\n1\n"})
    [error] = course.attempt().errors
    assert (error.path, error.line) == ("figures/probe.py", 5)
    assert "heights.csv" in error.hint


def test_a_bad_cell_is_placed_in_its_data_file(course):
    course.computing("read_table('d.csv')['x']", "from regfig import read_table")
    course.write({"figures/d.csv": "x,y\n1,1\n2,1\nabout 5,1\n4,1\n5,1\n"})
    [error] = course.attempt().errors
    assert (error.path, error.line) == ("figures/d.csv", 4)
    assert "figures/probe.py:5" in error.hint


def test_whatever_is_printed_is_shown(course):
    course.computing("print('β\\0'); os.write(1, b'raw\\n'); return {'v': 1}", "import os").build()
    assert {"  probe | β\0", "  probe | raw"} <= set(course.log)


def test_python_warnings_are_placed_and_outlast_the_cache(course):
    course.computing("np.log(np.zeros(1))\nreturn {'v': 1}", "import numpy as np")
    [warning] = course.build().warnings
    assert (warning.line, warning.severity) == (5, "warning")
    assert "divide by zero" in warning.message
    assert course.build().warnings == (warning,)
    assert course.attempt(strict=True).errors
    course.write({"slides/a.md": "## Now {{ probe.v }}"})
    assert course.build().warnings == (warning,)


def test_a_script_does_not_shadow_the_standard_library(course):
    course.computing("return {'v': statistics.median([1, 2, 9])}", "import statistics")
    course.write({"figures/statistics.py": "raise SystemExit"})
    course.build()
    assert course.shown() == "2"


@pytest.mark.parametrize(
    ("meddle", "observe"),
    [
        ("os.environ['LEFT'] = 'x'", "os.environ.get('LEFT')"),
        ("os.chdir('..')", "os.path.basename(os.getcwd())"),
        ("sys.path.append('left')", "'left' in sys.path"),
        ("_help.seen.append(1)", "_help.seen"),
        ("np.random.normal()", "np.random.normal()"),
        ("mpl.rcParams['font.size'] = 3", "mpl.rcParams['font.size']"),
        ("np.seterr(all='raise')", "np.geterr()['divide']"),
        ("np.left = 1", "hasattr(np, 'left')"),
    ],
)
def test_one_job_leaves_nothing_for_the_next(course, meddle, observe):
    top = "import os, sys, _help, numpy as np, matplotlib as mpl"
    course.write({"figures/_help.py": "seen = []"})
    course.computing(f"return {{'v': str({observe})}}", top).build()
    before = course.shown()
    course.computing(f"{meddle}\nreturn {{'v': 1}}", top).build()
    course.computing(f"return {{'v': str({observe})}}", top).build()
    assert course.shown() == before


@pytest.mark.parametrize(
    ("statement", "hint"),
    [
        ("regfig.read_table('waits.csv')", "did you mean 'data/waits.csv'?"),
        ("open('figures/data/waits.csv')", "did you mean 'data/waits.csv'?"),
        ("open('elsewhere.txt')", "paths start from the figures folder"),
        ("Figure().plot([1])", "ax = fig.subplots()"),
        ("regfig.figure(figsize=(8, 4))", 'size="half"'),
    ],
)
def test_common_slips_get_a_hint(course, statement, hint):
    course.write({"figures/data/waits.csv": "x\n1\n"})
    course.computing(statement, "import regfig; from matplotlib.figure import Figure")
    [error] = course.attempt().errors
    assert hint in error.hint
