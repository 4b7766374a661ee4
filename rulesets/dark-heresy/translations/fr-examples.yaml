# The examples' names, which the report of `compare` quotes.
translation: fr
texts:
  # tests.yaml
  examples.degrees_are_the_full_tens_of_the_margin: les degrés sont les dizaines entières de la marge
  examples.a_roll_equal_to_the_score_passes: un jet égal à la caractéristique réussit
  examples.a_hundred_does_not_fail_by_itself: un 100 n'échoue pas d'office
  examples.a_one_does_not_pass_by_itself: un 1 ne réussit pas d'office
  examples.fatigue_is_a_flat_penalty: la fatigue est un malus fixe
  examples.a_pass_beats_a_failure: une réussite l'emporte sur un échec
  examples.more_degrees_beat_a_higher_bonus: les degrés l'emportent sur le bonus
  examples.equal_degrees_go_to_the_higher_bonus: à degrés égaux, le meilleur bonus gagne
  examples.equal_degrees_and_bonuses_settle_nothing: à degrés et bonus égaux, rien n'est tranché
  examples.two_failures_settle_nothing: deux échecs ne tranchent rien

  # round.yaml
  examples.initiative_is_a_d10_plus_the_agility_bonus: l'initiative est un d10 plus le bonus d'Agilité
  examples.a_tie_goes_to_the_higher_agility: l'égalité va à la meilleure Agilité
  examples.then_to_a_die_until_it_is_settled: puis au dé, jusqu'à ce qu'il tranche
  examples.surprise_gives_a_free_round: la surprise offre un round
  examples.a_new_round_brings_back_actions_and_the_reaction: un nouveau round rend les actions et la réaction
  examples.only_one_attack_a_turn: une seule attaque par tour
  examples.no_full_action_after_a_half: pas d'action complète après une demi-action
  examples.the_stunned_cannot_act: qui est assommé ne peut agir
  examples.out_means_dead_unconscious_or_fled: hors de combat veut dire mort, inconscient ou en fuite
  examples.bleeding_tires_at_the_end_of_the_round: l'hémorragie fatigue à la fin du round
  examples.a_written_initiative_is_kept: une initiative écrite est conservée
  examples.what_is_counted_on_the_turns_of_the_dead_still_ends: ce qui se compte en tours d'un mort prend quand même fin

  # modifiers.yaml
  examples.each_action_has_its_modifier: chaque action a son modificateur
  examples.aim_helps_only_a_standard_attack: viser n'aide que l'attaque standard
  examples.called_shots_and_awkward_hands: coups ciblés et mauvaise main
  examples.the_state_of_the_attacker: l'état de l'attaquant
  examples.the_state_of_the_target: l'état de la cible
  examples.two_against_one: deux contre un
  examples.three_against_one: trois contre un
  examples.two_against_two_is_even: à deux contre deux, pas d'avantage
  examples.firing_into_a_melee: tirer dans une mêlée
  examples.size_counts_for_shots: la taille compte pour les tirs
  examples.one_range_band_applies: une seule tranche de portée s'applique
  examples.mud_and_shadow: boue et pénombre
  examples.a_downpour_in_darkness: une averse dans le noir
  examples.deep_snow_and_mist: neige profonde et brume
  examples.penalties_stop_at_sixty: les malus s'arrêtent à 60
  examples.bonuses_stop_at_sixty: les bonus s'arrêtent à 60

  # attacks.yaml
  examples.the_reversed_roll_gives_the_location: le jet inversé donne la localisation
  examples.later_hits_stay_on_the_side_of_the_first: les touches suivantes restent du côté de la première
  examples.a_blow_adds_the_strength_bonus_once: un coup ajoute une fois le bonus de Force
  examples.a_shot_adds_no_strength_bonus: un tir n'ajoute pas le bonus de Force
  examples.melee_reaches_two_metres: le corps à corps porte à deux mètres
  examples.a_called_shot_lands_where_it_was_called: un coup ciblé touche là où il visait
  examples.attacking_uses_up_the_aim_and_gives_the_attacker_away: attaquer met fin à la visée et trahit l'attaquant
  examples.an_untrained_dodge_is_half_agility_rounded_down: sans formation, l'esquive vaut la moitié de l'Agilité, arrondie en dessous
  examples.a_dodge_avoids_the_blow: une esquive évite le coup
  examples.a_parry_is_chosen_when_it_has_the_better_chance: la parade est choisie quand elle a plus de chances
  examples.bare_hands_cannot_parry: on ne pare pas à mains nues
  examples.the_reaction_may_be_kept: on peut garder sa réaction
  examples.who_has_no_reaction: ceux qui n'ont pas de réaction
  examples.somebody_with_no_weapon_uses_bare_hands: sans arme, on se bat à mains nues

  # damage.yaml
  examples.penetration_takes_armour_to_zero_and_no_further: la pénétration ramène l'armure à zéro, pas plus bas
  examples.penetration_leaves_toughness_and_cover_alone: la pénétration ne touche ni l'Endurance ni le couvert
  examples.armour_is_doubled_against_a_primitive_weapon_before_penetration: contre une arme primitive, l'armure double avant la pénétration
  examples.cover_stands_up_to_damage_that_only_equals_it: un couvert résiste à des dégâts qui ne font que l'égaler
  examples.cover_may_protect_only_some_locations: un couvert peut ne protéger que certaines localisations
  examples.fury_goes_on_while_tens_come_up: la Fureur continue tant que sortent des 10
  examples.fury_needs_its_second_test: la Fureur exige son second test
  examples.a_five_on_a_d5_brings_fury: un 5 sur un d5 déclenche la Fureur
  examples.the_test_for_fury_cannot_jam: le test de Fureur n'enraye pas l'arme
  examples.losing_the_last_wound_is_not_yet_critical: perdre son dernier point de Blessure n'est pas encore critique
  examples.damage_is_rounded_down: les dégâts sont arrondis en dessous
  examples.critical_damage_adds_up: les dégâts critiques se cumulent
  examples.a_broken_leg_brings_a_rider_down: une jambe cassée désarçonne un cavalier
  examples.enough_critical_damage_kills: assez de dégâts critiques tuent
  examples.the_dead_suffer_no_more_criticals: les morts ne subissent plus de critique
  examples.the_totals_that_kill: les totaux qui tuent
  examples.fatigue_up_to_the_toughness_bonus_is_borne: la fatigue se supporte jusqu'au bonus d'Endurance
  examples.one_level_more_is_a_collapse: un niveau de plus, et l'on s'effondre
  examples.the_very_tough_come_round_at_once: les plus endurants reviennent aussitôt à eux

  # cover.yaml
  examples.a_piece_protects_whoever_stands_at_it: un couvert protège celui qui s'y tient
  examples.but_not_from_somebody_at_the_same_piece: mais pas de quelqu'un qui est au même couvert
  examples.nor_somebody_who_has_left_it: ni celui qui l'a quitté
  examples.cover_with_no_place_stands_where_its_user_does: un couvert sans position est là où se tient son occupant
  examples.the_stoutest_piece_that_hides_the_location_counts: le plus solide des couverts qui cachent la localisation compte
  examples.cover_at_0_points_is_no_cover: un couvert à 0 point ne couvre plus
  examples.shooting_cover_away_uncovers_whoever_hid_there: détruire un couvert expose ceux qui s'y cachaient
  examples.moving_to_cover_takes_the_nearest_spot_at_it: on se met à couvert à la place la plus proche

  # states.yaml
  examples.the_pinned_hold_their_overwatch_fire: qui est cloué sur place ne tire pas sur le qui-vive
  examples.being_pinned_ends_overwatch: être cloué sur place met fin au qui-vive
  examples.a_stun_ends_whatever_takes_attention: être assommé interrompt tout ce qui demande de l'attention
  examples.a_fall_ends_a_run: une chute met fin à la course
  examples.a_rider_who_collapses_falls: un cavalier qui s'effondre tombe
  examples.whoever_collapsed_comes_round_once_the_fatigue_is_gone: qui s'est effondré revient à lui une fois la fatigue passée
  examples.the_dead_and_the_distant_hold_nobody: ni un mort ni un adversaire éloigné ne tient personne
  examples.a_push_out_of_reach_breaks_a_hold: une poussée hors de portée rompt la prise
  examples.a_new_hold_replaces_one_that_is_over: une nouvelle prise remplace celle qui est finie
  examples.one_arm_holds_one_weapon: un seul bras ne tient qu'une arme
  examples.the_unconscious_can_be_struck: on peut frapper un inconscient
  examples.the_dead_cannot: mais pas un mort
  examples.death_ends_a_collapse_and_wakes_nobody: la mort met fin à l'effondrement sans réveiller personne
  examples.the_dead_take_no_hit: les morts ne subissent pas de touche
  examples.the_dead_take_no_damage: les morts ne subissent pas de dégâts
  examples.the_dead_do_not_tire: les morts ne se fatiguent pas
  examples.the_dead_fear_nothing: les morts ne craignent rien
  examples.a_correction_fells_the_exhausted: une correction fait tomber qui est épuisé
  examples.a_correction_revives_the_rested: une correction ranime qui est reposé

  # recovery.yaml
  examples.the_collapsed_wake_with_fatigue_at_the_toughness_bonus: on se réveille d'un effondrement avec une fatigue égale au bonus d'Endurance
  examples.an_hour_of_rest_removes_a_level: une heure de repos retire un niveau
  examples.eight_hours_remove_them_all: huit heures les retirent tous
  examples.the_three_kinds_of_injury: les trois sortes de blessure
  examples.light_wounds_heal_the_toughness_bonus_a_day_at_rest: au repos, les blessures légères guérissent du bonus d'Endurance par jour
  examples.light_wounds_heal_one_a_day_otherwise: sinon, les blessures légères guérissent d'un point par jour
  examples.heavy_wounds_heal_the_toughness_bonus_a_week_at_rest: au repos, les blessures graves guérissent du bonus d'Endurance par semaine
  examples.heavy_wounds_heal_one_a_week_otherwise: sinon, les blessures graves guérissent d'un point par semaine
  examples.critical_damage_heals_only_at_rest: les dégâts critiques ne guérissent qu'au repos
  examples.healing_picks_up_as_the_injury_eases: la guérison s'accélère quand la blessure s'atténue
  examples.the_dead_do_not_heal: les morts ne guérissent pas
  examples.the_dead_do_not_rest: les morts ne se reposent pas
  examples.waiting_does_what_rounds_would: attendre a le même effet que jouer les rounds
  examples.the_bleeding_weaken_while_the_others_wait: ceux qui saignent faiblissent pendant que les autres attendent
  examples.a_wait_as_long_as_a_night_is_a_rest: attendre toute une nuit vaut un repos
  examples.days_of_healing_count_all_their_minutes: les jours de soins comptent toutes leurs minutes
  examples.a_fresh_wound_starts_the_week_again: une nouvelle blessure fait repartir la semaine de zéro

  # melee.yaml
  examples.an_all_out_attack_gives_up_the_reaction: une attaque à outrance sacrifie la réaction
  examples.a_guarded_attack_helps_dodge_and_parry: une attaque prudente aide l'esquive et la parade
  examples.multiple_attacks_need_a_talent: les attaques multiples exigent un talent
  examples.one_reaction_stops_only_one_of_three_blows: une réaction n'arrête qu'un coup sur trois
  examples.a_second_weapon_adds_a_blow_with_the_off_hand: une seconde arme ajoute un coup de la mauvaise main
  examples.a_charge_closes_and_strikes: une charge amène au contact et frappe
  examples.a_charge_has_its_limit: une charge a sa limite
  examples.a_feint_leaves_the_attack_in_hand: une feinte laisse l'attaque disponible
  examples.the_attack_after_a_feint_is_neither_dodged_nor_parried: l'attaque qui suit une feinte ne s'esquive ni ne se pare
  examples.a_defensive_stance_hinders_every_blow: une posture défensive gêne tous les coups
  examples.a_stun_lasts_for_the_difference: un assommement dure autant que l'écart
  examples.a_tied_stun_only_tires: à égalité, un assommement ne fait que fatiguer
  examples.a_stun_can_be_dodged: un assommement peut s'esquiver
  examples.a_knock_down_floors_the_foe: un renversement met l'adversaire à terre
  examples.a_knock_down_by_two_degrees_hurts: un renversement de deux degrés blesse
  examples.a_manoeuvre_pushes_a_metre_where_it_is_told: une manœuvre pousse d'un mètre dans la direction voulue
  examples.nobody_is_pushed_onto_somebody_else: on ne pousse personne sur quelqu'un d'autre
  examples.a_grapple_takes_hold: une saisie immobilise
  examples.a_grapple_is_slipped_with_full_agility: on se dérobe à une saisie avec toute son Agilité
  examples.the_holder_hurts_and_tires: celui qui tient blesse et fatigue
  examples.the_held_breaks_free: celui qui est tenu se libère
  examples.letting_go_is_free: lâcher prise est gratuit
  examples.a_stunned_holder_loses_the_hold: assommé, on perd sa prise

  # shooting.yaml
  examples.nothing_is_shot_beyond_four_times_the_range: on ne tire pas au-delà de quatre fois la portée
  examples.semi_auto_gains_a_hit_for_two_degrees: le semi-automatique gagne une touche pour deux degrés
  examples.full_auto_gains_a_hit_a_degree_and_the_last_are_dodged: l'automatique gagne une touche par degré, et l'on esquive les dernières
  examples.hits_stop_at_the_rate_of_fire: les touches s'arrêtent à la cadence de tir
  examples.hits_stop_at_the_rounds_left: les touches s'arrêtent aux munitions restantes
  examples.the_hits_stop_when_the_target_dies: les touches s'arrêtent à la mort de la cible
  examples.cover_wears_away_within_a_burst: le couvert s'use au cours d'une rafale
  examples.extra_hits_may_go_to_anybody_within_two_metres: les touches en plus peuvent aller à quiconque est à deux mètres
  examples.a_burst_jams_on_94: une rafale s'enraye sur 94
  examples.a_single_shot_does_not_jam_on_95: un tir simple ne s'enraye pas sur 95
  examples.a_single_shot_jams_on_96: un tir simple s'enraye sur 96
  examples.a_jammed_weapon_does_not_fire: une arme enrayée ne tire pas
  examples.clearing_a_jam: désenrayer une arme
  examples.reloading_takes_the_time_of_the_weapon: recharger prend le temps propre à l'arme
  examples.suppressing_fire_hits_at_random_and_pins_the_whole_arc: le tir de couverture touche au hasard et cloue sur place tout l'arc
  examples.suppressing_fire_hits_nobody_twice_before_everybody_once: le tir de couverture ne touche personne deux fois avant d'avoir touché tout le monde
  examples.suppressing_fire_needs_full_auto: le tir de couverture exige une arme automatique
  examples.the_pinned_take_no_full_action: qui est cloué sur place ne fait pas d'action complète
  examples.a_miss_keeps_the_pinned_under_fire: un tir manqué garde sous le feu celui qui est cloué sur place
  examples.pinning_is_hard_to_shake_under_fire: sous le feu, il est difficile de ne plus être cloué sur place
  examples.pinning_is_easy_to_shake_at_the_end_of_a_quiet_turn: après un tour calme, il est facile de ne plus être cloué sur place
  examples.overwatch_covers_45_degrees: le qui-vive couvre 45 degrés
  examples.overwatch_fires_once_on_a_foe_who_enters_the_arc: le qui-vive tire une fois sur l'ennemi qui entre dans l'arc
  examples.overwatch_catches_a_foe_who_runs_across: le qui-vive surprend l'ennemi qui traverse en courant
  examples.overwatch_ignores_a_move_outside_the_arc: le qui-vive ignore un déplacement hors de l'arc
  examples.a_charge_is_shot_at_its_first_metre_and_ends_there_if_pinned: une charge essuie le tir dès son premier mètre, et s'y arrête si elle est clouée sur place
  examples.a_charge_goes_on_if_the_nerve_holds: une charge continue si les nerfs tiennent
  examples.a_watcher_further_on_never_sees_somebody_who_was_stopped: un guetteur placé plus loin ne voit pas celui qui a été arrêté

  # movement.yaml
  examples.the_movement_tables: les tables de déplacement
  examples.a_half_move_is_a_half_action: un demi-mouvement est une demi-action
  examples.a_full_move_goes_toward_the_nearest_enemy: un mouvement complet va vers l'ennemi le plus proche
  examples.a_slanting_move_ends_on_a_whole_metre: un déplacement en biais finit sur un mètre entier
  examples.no_further_than_a_full_move: pas plus loin qu'un mouvement complet
  examples.staying_put_keeps_cover: rester sur place conserve le couvert
  examples.a_move_may_end_behind_cover: un déplacement peut finir à couvert
  examples.running: la course
  examples.a_tactical_advance_stays_in_cover_under_overwatch: un déplacement tactique reste à couvert face au qui-vive
  examples.leaving_a_melee_gives_each_foe_a_free_attack: quitter une mêlée offre une attaque gratuite à chaque adversaire
  examples.a_free_attack_that_floors_stops_the_move: une attaque gratuite qui met à terre arrête le déplacement
  examples.disengaging_is_safe_and_goes_half_as_far: se désengager est sans risque, et va moitié moins loin
  examples.disengaging_always_gets_out_of_reach: se désengager met toujours hors de portée
  examples.disengaging_between_two_foes_goes_sideways: entre deux adversaires, on se désengage de côté
  examples.a_move_stops_short_of_a_spot_that_is_taken: un déplacement s'arrête avant une place occupée
  examples.there_may_be_no_room_at_all: il peut ne rester aucune place
  examples.a_charge_goes_round_a_friend: une charge contourne un allié
  examples.fleeing: la fuite
  examples.a_jump_is_an_agility_test: un saut est un test d'Agilité
  examples.standing_up: se relever
  examples.a_rider_moves_at_the_pace_of_the_steed: un cavalier va à l'allure de sa monture
  examples.dismounting: descendre de selle

  # other-actions.yaml
  examples.aiming_for_a_full_action: viser pendant une action complète
  examples.drawing_one_weapon_stows_the_other: dégainer une arme range l'autre
  examples.stowing_a_weapon: ranger une arme
  examples.delaying_costs_a_half_action: retarder coûte une demi-action
  examples.two_who_delay_test_agility_for_who_goes_first: deux personnages qui retardent se départagent par un test d'Agilité
  examples.the_delayed_half_action_comes_after_another_turn: la demi-action retardée vient après le tour d'un autre
  examples.using_a_skill: utiliser une compétence
  examples.an_extended_action_takes_the_whole_turn_and_goes_on: une action prolongée prend tout le tour et se poursuit
  examples.an_extended_action_ends_with_its_test: une action prolongée s'achève par son test
  examples.another_task_starts_from_nothing: une autre tâche repart de zéro
  examples.hiding_behind_cover: se cacher derrière un couvert
  examples.first_aid_stops_bleeding: les premiers soins arrêtent l'hémorragie
  examples.speaking_is_free: parler est gratuit

  # tactics.yaml
  examples.a_club_that_cannot_hurt_gives_way_to_a_gun: un gourdin qui ne peut blesser cède la place à une arme à feu
  examples.with_nothing_that_hurts_a_fighter_grapples: sans rien qui blesse, on tente une saisie
  examples.a_shooter_takes_cover_that_is_near: un tireur gagne un couvert proche
  examples.a_shooter_goes_round_a_wall_that_stops_every_shot: un tireur contourne un mur qui arrête tous les tirs
  examples.a_swordsman_steps_inside_the_cover_of_the_foe: un bretteur passe derrière le couvert de l'adversaire
  examples.nobody_strikes_the_unconscious_on_automatic: en automatique, personne ne frappe un inconscient
