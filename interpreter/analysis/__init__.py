"""Exact odds, simulation, comparison and running examples."""
