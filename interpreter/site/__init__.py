"""Builds the workbench as a static site."""
