"""Card faces as SVG."""
