"""Forms that change the rules. Each describes its fields, and writes what was filled in."""
