ruleset: Fifth edition combat (SRD 5.1)
about: >-
  The core of fifth-edition combat, unofficial, shortened and retold in new words. This work
  includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast
  LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is
  licensed under the Creative Commons Attribution 4.0 International License available at
  https://creativecommons.org/licenses/by/4.0/legalcode.

include:
  - optional-rules.yaml
  - characters.yaml
  - equipment.yaml
  - rolls.yaml
  - conditions.yaml
  - hindrances.yaml
  - turns.yaml
  - movement.yaml
  - attacks.yaml
  - choice-of-weapon.yaml
  - damage.yaml
  - spells.yaml
  - space.yaml
  - time.yaml
  - cast.yaml
  - examples/turns.yaml
  - examples/movement.yaml
  - examples/attacks.yaml
  - examples/damage.yaml
  - examples/spells.yaml
  - examples/conditions.yaml
  - examples/space.yaml
  - examples/time.yaml
  - examples/stat-blocks.yaml
  - examples/hindrances.yaml
