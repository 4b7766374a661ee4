# Whole rules that a table can do without. Each is one switch in the workbench.

settings:
  use_critical_hits:
    label: Hits can be critical
    note: Otherwise a 20 still hits, for the usual damage.
    value: yes
  use_opportunity_attacks:
    label: Leaving an enemy's reach draws an opportunity attack
    value: yes
  use_death_saves:
    label: A hero at 0 hit points makes death saves
    note: Otherwise a hero dies at 0, as a monster does.
    value: yes
  use_massive_damage:
    label: Massive damage kills a hero outright
    note: Otherwise a hero always gets death saves.
    value: yes
