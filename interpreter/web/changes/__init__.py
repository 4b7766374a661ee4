"""What it changes: the report, how deadly a fight is, an action's odds, and sweeps."""
