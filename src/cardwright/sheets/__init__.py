"""Spreadsheets and deck lists, in and out."""
