"""Journeys through the workbench, in the system's Chromium."""
