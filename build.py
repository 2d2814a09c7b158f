"""`python build.py ARGS` is `regfig ARGS` on this folder, and builds by default."""

import os
import sys
from pathlib import Path

from regfig.cli import main

if __name__ == "__main__":
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--version"):
        arguments.insert(0, "build")
    # These two name files from where the user stands, and take no lecture.
    if arguments[0] not in ("fit", "new"):
        os.chdir(Path(__file__).parent)
    main(arguments)
