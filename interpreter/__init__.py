"""Tabletop combat rules as data."""
