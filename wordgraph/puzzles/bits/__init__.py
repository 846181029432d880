"""Reversed binary numbers."""
