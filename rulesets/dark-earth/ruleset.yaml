ruleset: Dark Earth
about: >-
  Unofficial close combat for Dark Earth, with pools of six-sided dice, secret bids, and wounds that
  hurt, bleed and take weeks to heal. Traits keep their French names. The weapons, armour, special
  moves and characters are invented.

include:
  - optional-rules.yaml
  - dice.yaml
  - characters.yaml
  - equipment.yaml
  - potential.yaml
  - exchange.yaml
  - impressing.yaml
  - attacks.yaml
  - damage.yaml
  - wounds.yaml
  - breaking-off.yaml
  - care.yaml
  - tactics.yaml
  - cast.yaml
  - examples/potential.yaml
  - examples/exchange.yaml
  - examples/impressing.yaml
  - examples/attacks.yaml
  - examples/damage.yaml
  - examples/wounds.yaml
  - examples/breaking-off.yaml
  - examples/care.yaml
