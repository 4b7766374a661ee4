"""The formula language: names, grammar and syntax tree."""
