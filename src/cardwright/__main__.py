"""`python -m cardwright` is the `cardwright` command."""

from cardwright.cli.main import run

if __name__ == "__main__":
    run()
