# The examples' names, which the report of `compare` quotes.
translation: fr
texts:
  # turns.yaml
  examples.initiative_adds_dexterity: l'initiative ajoute la Dextérité
  examples.the_higher_initiative_acts_first: la meilleure initiative agit en premier
  examples.an_extra_attack_follows_the_first: une attaque supplémentaire suit la première
  examples.dodging_starts_at_once: l'esquive commence aussitôt
  examples.dodging_ends_when_the_next_turn_starts: l'esquive cesse au début du tour suivant
  examples.a_failed_save_inflicts_the_condition: une sauvegarde ratée inflige l'état
  examples.a_save_that_meets_the_difficulty_passes: une sauvegarde égale à la difficulté réussit
  examples.dust_blinds: la poussière aveugle
  examples.the_paralysed_lose_the_turn_then_save_again: paralysé, on perd son tour, puis on retente la sauvegarde
  examples.a_condition_runs_out: un état arrive à son terme
  examples.a_written_initiative_is_kept_and_a_group_rolls_once: une initiative écrite est conservée, et un groupe ne lance qu'une fois
  examples.heroes_roll_for_themselves: les héros lancent chacun pour soi
  examples.a_duration_counted_on_the_dead_runs_out: une durée comptée sur un mort arrive à son terme

  # movement.yaml
  examples.closing_in_stops_within_reach: l'approche s'arrête à portée d'allonge
  examples.crawling_costs_double: ramper coûte le double
  examples.standing_up_costs_half_the_speed: se relever coûte la moitié de la vitesse
  examples.a_dash_doubles_the_move: foncer double le déplacement
  examples.leaving_an_enemys_reach_draws_an_attack: quitter l'allonge d'un ennemi provoque une attaque
  examples.that_attack_can_stop_the_move: cette attaque peut arrêter le déplacement
  examples.disengaging_takes_the_action: se désengager prend l'action
  examples.the_disengaged_leave_freely: désengagé, on part librement
  examples.cover_stays_behind: l'abri ne suit pas celui qui le quitte
  examples.an_archer_walks_into_range_before_shooting: un archer se met à portée avant de tirer

  # attacks.yaml
  examples.meeting_the_armour_class_hits: égaler la classe d'armure suffit pour toucher
  examples.cover_raises_the_armour_class: un abri augmente la classe d'armure
  examples.a_one_always_misses: un 1 rate toujours
  examples.a_twenty_always_hits_and_doubles_only_the_dice: un 20 touche toujours, et ne double que les dés
  examples.finesse_takes_the_better_ability: la finesse prend la meilleure caractéristique
  examples.advantage_keeps_the_higher_die: l'avantage garde le meilleur dé
  examples.disadvantage_keeps_the_lower_die: le désavantage garde le moins bon dé
  examples.one_advantage_cancels_three_disadvantages: un avantage annule trois désavantages
  examples.a_hard_shot: un tir difficile
  examples.a_target_must_be_within_reach: la cible doit être à portée
  examples.a_close_hit_on_the_paralysed_is_critical: toucher de près un paralysé est un coup critique
  examples.with_no_weapon_an_attack_is_an_unarmed_strike: sans arme, on attaque à mains nues

  # damage.yaml
  examples.resistance_halves_and_rounds_down: la résistance divise par deux, en arrondissant en dessous
  examples.vulnerability_doubles: la vulnérabilité double
  examples.immunity_stops_it_all: l'immunité arrête tout
  examples.temporary_hit_points_go_first: les points de vie temporaires partent en premier
  examples.a_hero_drops_at_zero: un héros tombe à zéro
  examples.massive_damage_kills_outright: des dégâts massifs tuent sur le coup
  examples.a_critical_hit_on_the_dying_is_two_failures: un coup critique sur un mourant vaut deux échecs
  examples.a_third_success_is_stable: une troisième réussite stabilise
  examples.a_nine_is_a_failure: un 9 est un échec
  examples.a_one_is_two_failures: un 1 vaut deux échecs
  examples.a_twenty_wakes_the_hero: un 20 réveille le héros
  examples.first_aid_steadies_the_dying: les premiers soins stabilisent un mourant
  examples.a_potion_heals_up_to_the_maximum: une potion soigne jusqu'au maximum
  examples.the_dead_do_not_heal: les morts ne guérissent pas
  examples.damage_is_rounded_down: les dégâts sont arrondis en dessous
  examples.healing_is_rounded_down: les soins sont arrondis en dessous

  # spells.yaml
  examples.each_creature_in_a_fireball_saves_for_half: dans une boule de feu, chaque sauvegarde réussie réduit les dégâts de moitié
  examples.a_higher_slot_adds_a_die: un emplacement supérieur ajoute un dé
  examples.a_spell_needs_a_slot_of_its_level: un sort exige un emplacement de son niveau
  examples.dodging_and_cover_help_a_dexterity_save: l'esquive et l'abri aident une sauvegarde de Dextérité
  examples.the_paralysed_fail_dexterity_saves: un paralysé rate ses sauvegardes de Dextérité

  # conditions.yaml
  examples.the_paralysed_take_no_action: un paralysé n'agit pas
  examples.paralysis_in_mid_move_ends_the_turn: la paralysie en plein déplacement met fin au tour
  examples.the_unconscious_do_not_strike: un inconscient ne frappe pas
  examples.the_dying_cast_nothing: un mourant ne lance pas de sort
  examples.nobody_stands_up_with_no_speed: sans vitesse, on ne se relève pas
  examples.dodging_needs_some_speed: esquiver exige de la vitesse
  examples.paralysis_ends_a_dodge: la paralysie met fin à l'esquive
  examples.a_second_ghoul_gives_no_second_save: une seconde goule ne donne pas de seconde sauvegarde
  examples.the_harder_save_is_the_one_to_repeat: c'est la sauvegarde la plus dure que l'on retente
  examples.blinded_in_her_own_turn_she_is_still_blind_in_the_next: aveuglée pendant son tour, elle l'est encore au suivant
  examples.the_dead_are_out_whatever_their_hit_points: un mort est hors de combat, quels que soient ses points de vie
  examples.the_dead_are_not_attacked: on n'attaque pas les morts
  examples.the_dead_are_not_poisoned: on n'empoisonne pas les morts
  examples.the_dead_make_no_saving_throw: les morts ne font pas de jet de sauvegarde
  examples.the_dead_make_no_death_save: les morts ne font pas de jet contre la mort
  examples.the_dead_do_not_become_stable: les morts ne se stabilisent pas
  examples.those_who_stand_fail_no_death_save: qui est debout ne rate pas de jet contre la mort
  examples.healing_does_not_wake_a_sleeper: les soins ne réveillent pas un dormeur
  examples.hit_points_given_back_by_hand_wake_a_hero: des points de vie rendus à la main réveillent un héros
  examples.hit_points_set_to_zero_fell_a_hero_and_kill_a_monster: des points de vie mis à zéro font tomber un héros et tuent un monstre
  examples.a_sleeper_falls: un dormeur tombe

  # space.yaml
  examples.nobody_stops_in_anothers_space: on ne s'arrête pas dans l'espace d'un autre
  examples.the_fallen_can_be_stood_over: on peut se tenir au-dessus de ceux qui sont tombés
  examples.closing_in_goes_round_a_friend: l'approche contourne un allié
  examples.stepping_aside_keeps_the_enemy_within_reach: un pas de côté garde l'ennemi à portée
  examples.with_no_map_everybody_has_room: sans plan, il y a de la place pour tous

  # time.yaml
  examples.a_minute_does_what_ten_rounds_would: une minute a l'effet de dix rounds
  examples.the_stable_wake_after_some_hours: stabilisé, on se réveille après quelques heures

  # stat-blocks.yaml
  examples.nothing_is_added_to_a_printed_attack: rien ne s'ajoute à l'attaque d'un profil
  examples.a_printed_critical_hit_doubles_only_the_dice: le coup critique d'un profil ne double que les dés
  examples.plus_zero_and_flat_damage_are_printed_too: un profil peut donner +0 et des dégâts fixes
  examples.a_swarm_bites_from_the_next_space: une nuée mord depuis la case voisine
  examples.two_ranges_make_a_ranged_weapon: deux portées font une arme à distance
  examples.the_first_weapon_is_in_hand_and_another_can_be_taken: la première arme est en main, et l'on peut en prendre une autre
  examples.the_weapon_put_away_can_be_taken_again: l'arme rangée peut être reprise
  examples.the_bow_is_for_afar_and_the_sword_for_close_by: l'arc sert de loin, et l'épée de près
  examples.a_mace_is_better_against_bones: une masse vaut mieux contre des os

  # hindrances.yaml
  examples.the_stunned_are_easy_to_hit_but_not_critically: un étourdi est facile à toucher, mais sans coup critique d'office
  examples.the_stunned_fail_dexterity_saves: un étourdi rate ses sauvegardes de Dextérité
  examples.stone_halves_a_blow: la pierre réduit un coup de moitié
  examples.stone_ignores_poison: la pierre ignore le poison
  examples.the_incapacitated_can_still_move_and_defend: neutralisé, on peut encore bouger et se défendre
  examples.the_restrained_are_hindered_every_way: entravé, on est gêné en tout
  examples.the_invisible_slip_away_unstruck: invisible, on s'éloigne sans être frappé
  examples.a_hit_can_charm: une touche peut charmer
  examples.the_charmed_spare_their_charmer: charmé, on épargne son charmeur
  examples.a_hit_can_frighten: une touche peut effrayer
  examples.the_frightened_do_not_close_in: effrayé, on ne s'approche pas
  examples.nor_can_they_be_walked_closer: et l'on ne peut pas non plus y être mené
  examples.fear_and_charm_end_with_their_sources_forgotten: la peur et le charme finis, leur source est oubliée
  examples.a_grip_allows_no_save: une empoignade ne permet pas de sauvegarde
  examples.a_check_breaks_a_hold: un test rompt la prise
  examples.a_stunned_grappler_lets_go: étourdi, on lâche prise
  examples.exhaustion_adds_up: l'épuisement se cumule
  examples.the_fourth_level_halves_hit_points: le quatrième niveau réduit les points de vie de moitié
  examples.healing_stops_at_that_half: les soins s'arrêtent à cette moitié
  examples.the_sixth_level_kills: le sixième niveau tue
  examples.the_tireless_gain_no_exhaustion: les infatigables ne s'épuisent pas
  examples.the_immune_need_no_save: immunisé, on n'a pas besoin de sauvegarde
  examples.a_condition_given_to_the_immune_falls_away: un état donné à un immunisé disparaît
  examples.poison_hinders_checks: le poison gêne les tests
