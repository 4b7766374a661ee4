# Whole rules that a table can do without. Each is one switch in the workbench.

settings:
  use_pain:
    label: Pain costs dice
    value: yes
  use_shock:
    label: Bad wounds can knock a fighter down
    value: yes
  use_bleeding:
    label: Open wounds bleed
    value: yes
  use_energy:
    label: Energy buys dice
    value: yes
  use_impressing:
    label: Fighters can impress one another
    note: Otherwise nobody is shaken, and nobody panics.
    value: yes
  use_special_moves:
    label: Special moves are in play
    value: yes
