"""Settling what a sentence leaves open: who acts, where its cards lie, and what its pronouns mean.

It also refuses what would read a hidden card, and notes what could never happen. `scope`, `players`, `cards`, `amounts`
and `resolver` each build on the one before.
"""
