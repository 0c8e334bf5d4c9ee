import subprocess
import sys


def test_importing_the_package_loads_nothing_that_draws_or_reads_cards():
    probe = "import sys, cardwright; print({'cardwright.faces', 'cardwright.sheets'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "set()"
