"""What the text of a script says about effects that cannot be watched as it runs."""

import ast
import re
import sys
from functools import lru_cache
from typing import NamedTuple

#: Libraries whose every read goes through Python. Any other is assumed to read unseen.
TRANSPARENT = frozenset(
    {"PIL", "adjustText", "cycler", "dateutil", "formulaic", "matplotlib", "mpl_toolkits"}
    | {"mpmath", "networkx", "numpy", "openpyxl", "pandas", "patsy", "pylab", "regfig", "scipy"}
    | {"seaborn", "sklearn", "statsmodels", "sympy", "yaml"}
    | sys.stdlib_module_names - {"ctypes", "dbm", "multiprocessing", "shelve", "subprocess"}
)

# Calls that alter a library for the rest of the process.
_ALTERING = frozenset(
    {"addfont", "register", "set_config", "set_option", "setattr", "setlocale"}
    | {"set_printoptions", "setrecursionlimit", "setprofile", "settrace"}
    | {"register_matplotlib_converters", "set_epoch"}
)
# A file's size, a path from a folder's descriptor, and SQLite's second database.
_UNSEEN = re.compile(rb"\.st_size\b|\bdir_fd\b|\battach +(?:database\b|\\?['\"?])", re.IGNORECASE)
_LONGEST_PATH = 260


class Habits(NamedTuple):
    #: The top-level names of the modules that it imports.
    imports: frozenset[str]
    #: Strings in it that might name a file, also from within a query or a command.
    strings: frozenset[str]
    #: It sets something in an imported module, as `pd.options.mode.x = 1` does.
    alters_libraries: bool
    #: It learns of files by a way that raises no audit event.
    reads_unseen: bool


@lru_cache(maxsize=256)
def habits(source: bytes) -> Habits:
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError):
        nodes = []
    imports, bound, strings, assigned, called = set(), set(), set(), set(), set()
    for node in nodes:
        match node:
            case ast.Import(names):
                imports |= {alias.name.partition(".")[0] for alias in names}
                bound |= {alias.asname or alias.name.partition(".")[0] for alias in names}
            case ast.ImportFrom(module, names, level):
                imports |= {module.partition(".")[0]} if module and not level else set()
                bound |= {alias.asname or alias.name for alias in names}
            case ast.Constant(str(text)):
                strings |= {text, *re.split("['\"]", text), *text.split()}
            case ast.Attribute(ctx=ast.Store() | ast.Del()):
                assigned.add(ast.unparse(node).partition(".")[0])
            case ast.Call(ast.Attribute(attr=name) | ast.Name(id=name)):
                called.add(name)
    paths = (text for text in strings if 0 < len(text) < _LONGEST_PATH and text.isprintable())
    return Habits(
        frozenset(imports),
        frozenset(paths),
        bool(bound & assigned or called & _ALTERING),
        bool(_UNSEEN.search(source)),
    )
