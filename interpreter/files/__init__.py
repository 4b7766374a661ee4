"""From bytes to one YAML tree with positions, includes and house rules applied."""
