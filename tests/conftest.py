import os
import shutil
import tempfile


def pytest_configure(config):
    """Bots learn each rulebook briefly, and once a run. Workers and the processes that tests start inherit this."""
    os.environ.setdefault("CARDWRIGHT_PRACTICE", "3")
    if "CARDWRIGHT_CACHE" not in os.environ:
        os.environ["CARDWRIGHT_CACHE"] = folder = tempfile.mkdtemp(prefix="cardwright-cache-")
        config.add_cleanup(lambda: shutil.rmtree(folder, ignore_errors=True))
