# Whole rules that a table can do without. Each is one switch in the workbench.

settings:
  use_fury:
    label: Righteous Fury is in play
    note: A damage die on its top face may bring more damage.
    value: yes
  fury_for_everybody:
    label: Everybody gets Righteous Fury
    note: Otherwise only player characters do.
    value: yes
  use_hit_locations:
    label: Hits have a location
    note: Otherwise every hit lands on the body, unless it is a called shot.
    value: yes
  use_reactions:
    label: Hits can be dodged or parried
    value: yes
  use_jams:
    label: Guns can jam
    value: yes
  use_ammunition:
    label: Guns use up ammunition
    value: yes
  use_pinning:
    label: Covering fire can pin
    note: Otherwise suppressing fire and overwatch only hit.
    value: yes
  use_free_attacks:
    label: Leaving a melee draws free attacks
    value: yes
  use_fatigue:
    label: Characters gain fatigue
    value: yes
  use_criticals:
    label: Critical damage can be survived
    note: Otherwise any damage past a character's Wounds counts as a critical of 10, and kills.
    value: yes
  use_blood_loss:
    label: Critical wounds can bleed
    value: yes
