"""The typed, immutable ruleset and encounter, and the checks that build them."""
