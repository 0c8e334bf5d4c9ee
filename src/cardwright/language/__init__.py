"""Card text to programs and back."""
