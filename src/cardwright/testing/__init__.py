"""The conformance suite, shipped so that plug-ins can run it."""
