"""The conformance suite, shipped so that plug-ins can run it. It needs the `testing` extra."""

import pytest

pytest.register_assert_rewrite("cardwright.testing.checks", "cardwright.testing.suite")

from cardwright.testing.suite import Conformance  # noqa: E402

__all__ = ["Conformance"]
