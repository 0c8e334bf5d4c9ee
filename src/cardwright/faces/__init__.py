"""Card faces as SVG, and the print formats made from them."""
