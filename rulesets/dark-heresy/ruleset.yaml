ruleset: Dark Heresy
about: >-
  Combat for the first edition of Dark Heresy: percentile tests, hit locations, bursts of fire, cover and
  critical damage. Unofficial, and written in our own words.

include:
  - optional-rules.yaml
  # Who fights, and with what
  - characters.yaml
  - equipment.yaml
  - catalog.yaml
  - battlefield.yaml
  # How a fight goes
  - tests.yaml
  - round.yaml
  - modifiers.yaml
  - attacks.yaml
  - reactions.yaml
  - damage.yaml
  - criticals.yaml
  - recovery.yaml
  # What a character can do
  - melee.yaml
  - grappling.yaml
  - shooting.yaml
  - covering-fire.yaml
  - movement.yaml
  - movement-actions.yaml
  - other-actions.yaml
  - tactics.yaml
  # Worked examples, which `rulewright test` runs
  - examples/tests.yaml
  - examples/round.yaml
  - examples/modifiers.yaml
  - examples/attacks.yaml
  - examples/damage.yaml
  - examples/cover.yaml
  - examples/states.yaml
  - examples/recovery.yaml
  - examples/melee.yaml
  - examples/shooting.yaml
  - examples/movement.yaml
  - examples/other-actions.yaml
  - examples/tactics.yaml
