"""Drawn cards as files to print or to play elsewhere."""
