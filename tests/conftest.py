import os
import shutil
import tempfile


def pytest_configure(config):
    """Bots learn each rulebook once a run. Workers and the processes that tests start inherit the folder."""
    if "CARDWRIGHT_CACHE" not in os.environ:
        os.environ["CARDWRIGHT_CACHE"] = folder = tempfile.mkdtemp(prefix="cardwright-cache-")
        config.add_cleanup(lambda: shutil.rmtree(folder, ignore_errors=True))
