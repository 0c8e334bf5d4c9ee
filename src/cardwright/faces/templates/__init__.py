"""Layouts that designers draw as SVG, and those that we ship. See docs/templates.md."""
