"""`python -m regfig`."""

from regfig.cli import main

main()
