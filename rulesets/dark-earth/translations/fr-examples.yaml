# The examples' names, which the report of `compare` quotes.
translation: fr
texts:
  # potential.yaml
  examples.life_and_energy_come_from_traits: la vie et l'énergie découlent des traits
  examples.brawling_uses_hargne_and_agresser: la bagarre utilise Hargne et Agresser
  examples.only_a_known_weapon_adds_its_skill: seule une arme connue ajoute sa compétence
  examples.a_fine_weapon_and_height_add_a_die_each: une bonne arme et la hauteur ajoutent chacune un dé
  examples.gear_offsets_a_hostile_place: l'équipement compense un milieu hostile
  examples.encumbrance_costs_three_dice_at_most: l'encombrement coûte trois dés au plus
  examples.penalties_are_summed_before_the_pool_stops_at_zero: les malus s'additionnent avant que le potentiel s'arrête à zéro
  examples.each_opponent_after_the_first_costs_two_dice: chaque adversaire après le premier coûte deux dés
  examples.energy_buys_dice: l'énergie achète des dés
  examples.energy_is_limited_by_hargne_or_survie: l'énergie est limitée par Hargne ou Survie
  examples.a_dodge_loses_the_dice_bid: une esquive perd les dés misés

  # exchange.yaml
  examples.a_bid_comes_out_of_the_potential: la mise est prise sur le potentiel
  examples.bids_are_counted_not_rolled: les mises se comptent et ne se lancent pas
  examples.a_dodger_has_no_attack: qui esquive n'a pas d'attaque
  examples.the_higher_bid_strikes_first: la plus forte mise frappe en premier
  examples.equal_bids_can_fell_both: à mises égales, les deux peuvent tomber
  examples.foes_are_chosen: on choisit son adversaire
  examples.foes_are_kept: on garde son adversaire
  examples.a_fighter_may_turn_on_another: un combattant peut changer d'adversaire
  examples.the_end_of_an_exchange_wipes_its_bonuses: la fin d'un échange efface ses bonus
  examples.getting_up_takes_the_exchange: se relever prend l'échange
  examples.ten_exchanges_make_a_minute_of_bleeding: dix échanges font une minute de saignement
  examples.the_fallen_split_no_dice: ceux qui sont tombés ne répartissent pas de dés
  examples.the_winner_gathers_a_dropped_weapon: le vainqueur ramasse une arme tombée

  # impressing.yaml
  examples.impressing_costs_the_target_the_difference: impressionner coûte l'écart à la cible
  examples.resisting_well_does_nothing_more: bien résister n'apporte rien de plus
  examples.when_both_try_the_loser_pays: quand les deux essaient, le perdant paie
  examples.pain_weighs_on_both_sides: la douleur pèse des deux côtés
  examples.never_the_same_foe_twice_running: jamais le même adversaire deux fois de suite
  examples.with_no_potential_left_the_target_runs: à court de potentiel, la cible s'enfuit
  examples.a_panicking_fighter_uses_an_opening: un combattant paniqué profite d'une ouverture
  examples.energy_can_hold_off_panic: l'énergie peut retenir la panique
  examples.but_only_if_it_is_spent: mais seulement si on la dépense
  examples.panic_comes_once_energy_is_spent: la panique vient une fois l'énergie épuisée
  examples.the_last_to_stay_may_break_too: le dernier à rester peut céder aussi
  examples.those_who_stay_go_on: ceux qui restent continuent

  # attacks.yaml
  examples.a_parry_adds_the_weapons_defence: une parade ajoute la défense de l'arme
  examples.a_dodge_does_not: une esquive ne l'ajoute pas
  examples.a_dodger_cannot_attack: qui esquive ne peut attaquer
  examples.a_riposte_is_capped_by_the_lead_in_skill: la riposte est plafonnée par l'avance en compétence
  examples.equal_bids_give_no_riposte: à mises égales, pas de riposte
  examples.a_wound_and_a_fall_weaken_the_blow_back: une blessure et une chute affaiblissent le coup rendu
  examples.a_doubled_attack_splits_the_defence: une attaque doublée divise la défense
  examples.two_targets_each_defend_in_full: deux cibles se défendent chacune pleinement
  examples.a_special_move_needs_a_skill_of_three: un coup spécial exige une compétence de trois
  examples.a_crushing_blow_trades_dice_for_damage: un coup puissant échange des dés contre des dégâts
  examples.a_thrust_at_a_gap_ignores_armour: un coup au défaut de l'armure l'ignore
  examples.a_trip_brings_the_target_down: un balayage fait tomber la cible
  examples.a_disarmed_fighter_has_bare_hands: désarmé, on se bat à mains nues
  examples.a_weapon_can_be_picked_up: une arme peut se ramasser
  examples.a_fall_may_leave_no_die_for_a_doubled_attack: une chute peut ne laisser aucun dé pour une attaque doublée
  examples.a_dodger_cannot_pick_up_a_weapon: qui esquive ne peut ramasser une arme
  examples.being_disarmed_weakens_the_blow_back: être désarmé affaiblit le coup rendu
  examples.the_dice_come_back_with_the_weapon: les dés reviennent avec l'arme
  examples.the_unconscious_can_be_struck_and_have_no_defence: un inconscient peut être frappé, et n'a pas de défense
  examples.the_fallen_strike_nobody: ceux qui sont tombés ne frappent personne

  # damage.yaml
  examples.damage_is_margin_and_weapon_and_force: les dégâts sont la marge, plus l'arme, plus la Force
  examples.a_tie_misses: à égalité, le coup manque
  examples.an_empty_pool_scores_nothing: sans dé, aucune réussite
  examples.pieces_of_armour_join_the_resistance_roll: les pièces d'armure s'ajoutent au jet de résistance
  examples.full_armour_absorbs_its_level: une armure complète absorbe son niveau
  examples.a_blow_never_heals: un coup ne soigne jamais
  examples.pain_weakens_resistance: la douleur affaiblit la résistance
  examples.no_weapon_and_no_armour_count_for_nothing: sans arme ni armure, rien ne s'ajoute

  # wounds.yaml
  examples.four_severities: quatre gravités
  examples.pain_by_severity: la douleur selon la gravité
  examples.only_the_worst_pain_counts: seule la pire douleur compte
  examples.each_success_overcomes_a_die_of_pain: chaque réussite surmonte un dé de douleur
  examples.a_new_wound_brings_the_pain_back: une nouvelle blessure ravive la douleur
  examples.shock_is_withstood_by_reaching_the_rank: on résiste au choc en atteignant le rang
  examples.shock_knocks_a_fighter_down: le choc met un combattant à terre
  examples.out_at_zero: hors de combat à zéro
  examples.dead_at_full_life_below_zero: mort quand toute sa vie est passée sous zéro
  examples.each_severity_bleeds_at_its_own_pace: chaque gravité saigne à son rythme
  examples.a_wound_bleeds_faster_as_it_worsens: une blessure saigne plus vite en s'aggravant
  examples.minutes_add_up: les minutes se cumulent
  examples.an_open_wound_kills_within_the_day: une plaie ouverte tue dans la journée
  examples.a_wound_is_whole_points: une blessure se compte en points entiers
  examples.the_dead_take_no_more_wounds: les morts ne reçoivent plus de blessure
  examples.the_dead_do_not_bleed: les morts ne saignent pas
  examples.slow_minutes_are_not_spent_at_a_faster_pace: les minutes lentes ne sont pas recomptées à un rythme plus rapide
  examples.a_minute_ends_what_lasts_some_exchanges: une minute met fin à ce qui dure quelques échanges
  examples.with_no_enemy_left_getting_up_takes_no_time: sans ennemi, se relever ne prend pas de temps

  # breaking-off.yaml
  examples.a_fall_or_a_disabling_wound_is_an_opening: une chute ou une blessure invalidante est une ouverture
  examples.no_breaking_off_without_an_opening: pas de rupture sans ouverture
  examples.a_successful_dodge_is_an_opening: une esquive réussie est une ouverture
  examples.a_failed_dodge_is_not: une esquive ratée n'en est pas une
  examples.fleeing_draws_an_unopposed_blow: fuir attire un coup sans opposition
  examples.those_left_behind_find_another_foe: ceux qui restent trouvent un autre adversaire
  examples.on_automatic_flight_must_be_likelier_to_save_than_staying: en automatique, on ne fuit que si c'est plus sûr que de rester

  # care.yaml
  examples.stabilising_must_reach_the_rank: pour stabiliser, il faut atteindre le rang
  examples.each_six_gives_back_a_point: chaque 6 rend un point
  examples.a_failure_changes_nothing: un échec ne change rien
  examples.a_fumble_raises_the_chosen_wound_a_severity: une maladresse aggrave d'un cran la blessure choisie
  examples.what_a_fumble_makes_of_each_wound: ce qu'une maladresse fait de chaque blessure
  examples.no_dice_is_no_fumble: sans dé, pas de maladresse
  examples.treatment_earns_a_die_for_each_success_beyond_the_pain: les soins donnent un dé par réussite au-delà de la douleur
  examples.without_a_kit_the_skill_is_rolled_alone: sans trousse, la compétence se lance seule
  examples.at_rest_every_die_is_a_success: au repos, chaque dé est une réussite
  examples.an_active_patient_rolls: un patient actif lance les dés
  examples.bleeding_must_stop_before_healing: le saignement doit cesser avant la guérison
  examples.a_night_restores_energy: une nuit rend l'énergie
  examples.a_dodger_gives_no_first_aid: qui esquive ne donne pas les premiers soins
  examples.nor_does_somebody_who_got_away: pas plus que celui qui s'est enfui
  examples.a_fumbled_wound_counts_its_minutes_afresh: après une maladresse, la blessure recompte ses minutes
  examples.a_fumble_can_fell_the_patient: une maladresse peut faire tomber le patient
  examples.a_fumble_can_kill: une maladresse peut tuer
  examples.a_patient_comes_to_on_the_ground: un patient revient à lui à terre
  examples.nothing_mends_the_dead: rien ne soigne les morts
  examples.the_dead_do_not_wake: les morts ne se réveillent pas
  examples.nor_do_the_unconscious: les inconscients non plus
  examples.an_open_wound_bleeds_all_night: une plaie ouverte saigne toute la nuit
  examples.a_week_includes_its_nights: une semaine comprend ses nuits
