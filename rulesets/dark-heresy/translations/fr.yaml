translation: fr
title: Dark Heresy
about: >-
  Le combat de la première édition de Dark Heresy : tests au d100, localisations, rafales, couverts et
  dégâts critiques. Non officiel, et rédigé avec nos propres mots.

texts:
  # optional-rules.yaml
  settings.use_fury:
    label: La Fureur du juste est en jeu
    note: Un dé de dégâts sur sa plus haute face peut ajouter des dégâts.
  settings.fury_for_everybody:
    label: Tout le monde a droit à la Fureur du juste
    note: Sinon, elle est réservée aux personnages joueurs.
  settings.use_hit_locations:
    label: Les touches sont localisées
    note: Sinon, toutes vont au corps, sauf les coups ciblés.
  settings.use_reactions: On peut esquiver ou parer
  settings.use_jams: Les armes de tir peuvent s'enrayer
  settings.use_ammunition: Les armes de tir consomment des munitions
  settings.use_pinning:
    label: Les tirs peuvent clouer sur place
    note: Sinon, le tir de couverture et la vigilance ne font que toucher.
  settings.use_free_attacks: Quitter un corps à corps expose à des attaques gratuites
  settings.use_fatigue: Les personnages se fatiguent
  settings.use_criticals:
    label: On peut survivre aux dégâts critiques
    note: Sinon, tout dégât au-delà des points de blessure vaut un critique de 10, et tue.
  settings.use_blood_loss: Les blessures critiques peuvent saigner

  # characters.yaml
  words.characteristic: Caractéristique
  words.characteristic.weapon_skill: Capacité de Combat
  words.characteristic.ballistic_skill: Capacité de Tir
  words.characteristic.strength: Force
  words.characteristic.toughness: Endurance
  words.characteristic.agility: Agilité
  words.characteristic.intelligence: Intelligence
  words.characteristic.perception: Perception
  words.characteristic.willpower: Force Mentale
  words.characteristic.fellowship: Sociabilité
  words.trait: Talents et traits
  words.trait.player_character: personnage joueur
  words.trait.swift_attack:
    label: Attaque rapide
    note: Un talent. Les attaques multiples font deux coups.
  words.trait.lightning_attack:
    label: Attaque éclair
    note: Un talent. Les attaques multiples font trois coups.
  words.trait.takedown:
    label: Assommement
    note: Un talent. Pas de malus pour assommer.
  words.size: Taille
  words.size.tiny: minuscule
  words.size.very_small: très petite
  words.size.small: petite
  words.size.average: moyenne
  words.size.large: grande
  words.size.very_large: imposante
  words.size.huge: impressionnante
  conditions.surprised:
    label: Surpris
    note: Ni action ni réaction pendant le premier round.
  conditions.stunned:
    label: Assommé
    note: Ni action ni réaction.
  conditions.prone:
    label: À terre
    note: Doit se relever avant de se déplacer.
  conditions.unconscious: Inconscient
  conditions.dead: Mort
  conditions.fled: En fuite
  sheets.character: Personnage
  sheets.character.weapon_skill: Capacité de Combat
  sheets.character.ballistic_skill: Capacité de Tir
  sheets.character.strength: Force
  sheets.character.toughness: Endurance
  sheets.character.agility: Agilité
  sheets.character.intelligence: Intelligence
  sheets.character.perception: Perception
  sheets.character.willpower: Force Mentale
  sheets.character.fellowship: Sociabilité
  sheets.character.strength_bonus: Bonus de Force
  sheets.character.toughness_bonus: Bonus d'Endurance
  sheets.character.agility_bonus: Bonus d'Agilité
  sheets.character.tags: Talents et traits
  sheets.character.size: Taille
  sheets.character.trained_dodge: Formé à l'esquive
  sheets.character.untrained_with:
    label: Armes non maîtrisées
    note: Les sortes d'armes dont le personnage n'a pas le talent, par exemple bolt.
  sheets.character.wounds:
    label: Points de blessure
    note: Le plus de dégâts que l'on puisse subir avant qu'ils ne deviennent critiques.
  sheets.character.damage: Dégâts subis
  sheets.character.wounds_left: PB restants
  sheets.character.critical_damage:
    label: Critique
    note: Les dégâts au-delà des points de blessure. Ils se cumulent d'une touche à l'autre.
  sheets.character.fatigue: Fatigue
  sheets.character.out:
    label: Hors de combat
    note: Mort, inconscient ou en fuite. Ne plus avoir de points de blessure ne met personne hors de combat.
  sheets.character.bare_hands:
    label: Mains nues
    note: C'est ici qu'on donne ses griffes à une bête.
  sheets.character.weapon: Arme
  sheets.character.wielded:
    label: Arme en main
    note: L'arme, ou les mains nues pour qui n'en a pas.
  sheets.character.ammo: Munitions
  sheets.character.gun_jammed: Arme enrayée
  sheets.character.sheltered_by: À couvert
  sheets.character.melee_weapon:
    label: Arme de corps à corps
    note: Qui tient une arme de tir frappe à mains nues.
  sheets.character.carried: Autres armes
  sheets.character.armour: Armure
  sheets.character.cover:
    label: Couvert
    note: >-
      Un couvert sans place sur le terrain se tient là où est le personnage, et tout déplacement le laisse derrière.
  sheets.character.steed: Monture
  sheets.character.x: Position, mètres à l'est
  sheets.character.y: Position, mètres au nord
  sheets.character.elevation:
    label: Hauteur
    note: Seulement comparée à celle de la cible. Elle n'ajoute rien aux distances.
  formulas.tens:
    label: Dizaines
    note: Le bonus d'une caractéristique est son chiffre des dizaines.
  formulas.score_of: Valeur d'une caractéristique

  # equipment.yaml
  settings.usual_clip: Munitions d'une arme dont le chargeur n'est pas précisé
  words.quality: Attributs
  words.quality.melee: corps à corps
  words.quality.primitive: primitive
  words.quality.unarmed: mains nues
  words.quality.las: laser
  words.quality.solid_shot: à projectiles
  words.quality.bolt: à bolts
  words.quality.chain_blade: tronçonneuse
  words.damage_type: Type de dégâts
  words.damage_type.impact: impact
  words.damage_type.rending: pénétrant
  words.damage_type.energy: énergie
  words.damage_type.explosive: explosif
  sheets.weapon: Arme
  sheets.weapon.damage:
    label: Dégâts
    note: Le jet entier, d10 compris. Un coup au corps à corps y ajoute le bonus de Force.
  sheets.weapon.damage_type: Type de dégâts
  sheets.weapon.penetration: Pénétration
  sheets.weapon.tags: Attributs
  sheets.weapon.range: Portée en mètres
  sheets.weapon.semi_auto: Balles d'une rafale semi-automatique
  sheets.weapon.full_auto: Balles d'une rafale automatique
  sheets.weapon.clip: Chargeur
  sheets.weapon.ammo: Munitions restantes
  sheets.weapon.reload_time: Demi-actions pour recharger
  sheets.weapon.jammed: Enrayée
  checks.weapon.range_or_melee:
    label: une portée, ou l'attribut « corps à corps »
    say: "il faut à {self} une portée ou l'attribut « corps à corps », sinon personne ne peut attaquer avec"
    note: "Pour une arme à feu, écrivez sa portée en mètres : range: 30. Pour une lame ou une massue, écrivez tags: [melee]."
  checks.weapon.burst_fits_clip:
    label: un chargeur qui contient une rafale
    say: "{self} tire jusqu'à {max(1, semi_auto, full_auto)} à la fois, mais son chargeur en contient {clip}"
    note: "Écrivez un chargeur (clip) plus grand, ou une rafale plus courte."
  checks.character.has_wounds:
    label: des points de blessure
    say: "{self} a 0 point de blessure : les premiers dégâts sont déjà critiques"
    note: "Écrivez les dégâts que le personnage peut encaisser : wounds: 10. Ceux qu'il a déjà subis vont dans damage."
  sheets.armour: Armure
  sheets.armour.points: Points d'armure
  sheets.armour.tags: Attributs
  sheets.cover: Couvert
  sheets.cover.points: Points d'abri
  sheets.cover.locations:
    label: Localisations
    note: Ce qu'il protège. Sans liste, il protège tout le corps.
  sheets.cover.x: Position, mètres à l'est
  sheets.cover.y: Position, mètres au nord
  sheets.steed: Monture
  sheets.steed.agility_bonus:
    label: Bonus d'Agilité
    note: La ligne de la table de déplacement qu'utilise son cavalier.

  # catalog.yaml
  catalog.weapon.laspistol: pistolet laser
  catalog.weapon.lasgun: fusil laser
  catalog.weapon.autopistol: pistolet mitrailleur
  catalog.weapon.autogun: fusil d'assaut
  catalog.weapon.boltgun: bolter
  catalog.weapon.knife: couteau
  catalog.weapon.club: gourdin
  catalog.weapon.sword: épée
  catalog.weapon.chainsword: épée tronçonneuse
  catalog.weapon.fists: poings
  catalog.weapon.grip:
    label: étreinte
    note: Ce qu'inflige celui qui tient l'autre dans une saisie.
  catalog.armour.leathers: cuirs
  catalog.armour.chain: cotte de mailles
  catalog.armour.flak_vest: gilet pare-balles
  catalog.armour.guard_flak: armure pare-balles de la Garde
  catalog.armour.carapace: carapace
  catalog.armour.power: armure énergétique
  catalog.cover.planks:
    label: planches
    note: Vaut aussi pour le verre blindé et la tôle.
  catalog.cover.sandbags:
    label: sacs de sable
    note: Vaut aussi pour les madriers, les panneaux pare-balles et la glace.
  catalog.cover.stone_wall:
    label: mur de pierre
    note: Vaut aussi pour le lithobéton et le fer épais.
  catalog.cover.bulkhead:
    label: cloison blindée
    note: Plastacier ou armaplast.
  catalog.steed.riding_beast: bête de selle
  catalog.character.trooper: soldat
  catalog.character.enforcer: prévôt
  catalog.character.duellist: duelliste
  catalog.character.ganger: ganger
  catalog.character.cultist: cultiste
  catalog.character.brute: brute

  # battlefield.yaml
  settings.melee_reach: Allonge du corps à corps, en mètres
  words.weather: Temps qu'il fait
  words.weather.fair: beau temps
  words.weather.downpour: pluie battante
  words.weather.mist: brume
  words.weather.fog: brouillard
  words.ground: Sol
  words.ground.firm: sol ferme
  words.ground.mud: boue
  words.ground.deep_snow: neige épaisse
  words.light: Éclairage
  words.light.bright: pleine lumière
  words.light.shadow: ombre
  words.light.darkness: obscurité
  sheets.scene: Scène
  sheets.scene.weather: Météo
  sheets.scene.ground: Sol
  sheets.scene.light: Lumière
  sheets.scene.covers:
    label: Couverts du terrain
    note: Chacun protège qui se tient à portée de corps à corps de lui, contre tous ceux qui n'y sont pas.
  formulas.squared_distance:
    label: Carré de la distance
    note: Suffit pour savoir qui est le plus près, et va plus vite qu'une racine carrée.
  formulas.distance: Distance
  formulas.within: À portée
  formulas.within.inputs.other: Autre
  formulas.spot_within: Point à portée
  formulas.near: Proches
  formulas.enemies: Ennemis
  formulas.allies:
    label: Alliés
    note: Les autres membres du même camp qui ne sont pas hors de combat.
  formulas.nearest_enemy: Ennemi le plus proche
  formulas.enemies_within:
    label: Ennemis à distance donnée
    note: Le plus proche vient en premier, et c'est lui qui est choisi en automatique.
  formulas.enemies_in_reach: Ennemis au contact
  formulas.engaged: Au corps à corps
  formulas.side_in_reach:
    label: Alliés au contact
    note: Combien de membres du camp du combattant, lui compris, sont au corps à corps avec l'ennemi.
  formulas.cover_beside: Couvert voisin
  settings.most_around_a_foe: Combien peuvent venir au contact d'un même ennemi
  tables.around:
    label: Les places autour d'un point
    note: La place 0 est le point lui-même, les places 1 à 8 le touchent, et les places 9 à 12 sont à deux mètres.
  tables.around.inputs.place: Place
  tables.around.columns.x: Vers l'est
  tables.around.columns.y: Vers le nord
  formulas.squared_gap:
    label: Carré de la distance à un point
    note: Comme le carré de la distance, mais jusqu'à un point.
  formulas.senseless_within:
    label: Ennemis inconscients à distance donnée
    note: On peut frapper un ennemi inconscient ou lui tirer dessus, mais personne ne le fait en automatique.
  formulas.targets_in_reach: Cibles au contact
  formulas.others_near: Les autres près d'un point
  formulas.is_free:
    label: Point libre
    note: >-
      Personne ne finit un déplacement à moins d'un mètre d'un autre. Qui est hors de combat ne prend pas de place.
  formulas.free_places:
    label: Places libres
    note: Les places autour d'un point, de 1 à `last`, qui sont à son contact et que le personnage peut atteindre.
  formulas.place_beside:
    label: Place à côté de quelqu'un
    note: >-
      La plus proche place libre à côté de quelqu'un, si possible du bon côté de son couvert. C'est 0 s'il n'y en a
      pas à tant de mètres.
  formulas.no_room_beside: Plus de place à côté
  formulas.has_a_place: A une place sur le terrain
  formulas.by_the_piece: Point près d'un couvert
  formulas.stands_at: Se tient à un couvert
  formulas.covers_of:
    label: Couverts d'un personnage
    note: Tous les couverts où se tient le combattant. Un couvert usé jusqu'à 0 point n'en est plus un.
  formulas.in_cover: À couvert
  formulas.cover_against:
    label: Couvert contre un attaquant
    note: >-
      Le plus solide des couverts de la cible qui cachent cette localisation. Aucun ne protège de qui se tient au même
      couvert.

  # tests.yaml
  settings.modifier_limit: Limite de la somme des bonus et malus
  settings.degree_size: Marge qui fait un degré
  settings.fatigue_modifier: Modificateur de fatigue à tous les tests
  formulas.degrees:
    label: Degrés
    note: Les dizaines entières de la marge, de réussite comme d'échec. Un test réussi ou raté de peu en a 0.
  formulas.degrees.inputs.roll: Jet
  formulas.degrees.inputs.target: Seuil
  modifiers.to_test: Modificateurs d'un test
  modifiers.to_test.rows.difficulty: Difficulté
  modifiers.to_test.rows.fatigued:
    label: Fatigué
    note: Le même pour un niveau que pour cinq.
  procedures.test:
    label: Test
    note: Un d100 inférieur ou égal au seuil réussit. Aucun jet ne réussit ni n'échoue d'office.
  procedures.test.inputs.which: Caractéristique
  procedures.test.inputs.score: Score
  procedures.test.steps.roll: Test
  procedures.test.steps.degrees: Degrés
  procedures.test.steps.passed:
    label: Réussi
    say: >-
      {fighter}, test ({which}) : {roll} contre {needed}, {if passed then "réussi" else "raté"}.
  procedures.test.steps.needed: Seuil
  procedures.opposed_test:
    label: Test opposé
    note: >-
      Une réussite bat un échec. Entre deux réussites, le plus de degrés l'emporte, puis le meilleur bonus. Si les
      deux échouent ou si tout est égal, personne ne gagne et rien ne se passe.

  # round.yaml
  settings.half_action: Coût d'une demi-action
  settings.full_action: Coût d'une action complète
  settings.half_actions_a_turn: Demi-actions par tour
  settings.attacks_a_turn: Actions d'attaque par tour
  settings.reactions_a_round: Réactions par round
  settings.rounds_a_minute: Rounds par minute
  settings.initiative_die: Dé d'initiative
  settings.tie_break_die: Dé qui départage les initiatives
  timers.turn_start: début de tour
  timers.turn_end: fin de tour
  timers.minute: minute
  sheets.character.unaware:
    label: Pris au dépourvu
    note: Commence le combat surpris.
  sheets.character.initiative:
    label: Initiative
    note: Elle est jetée, sauf si la rencontre en donne une.
  sheets.character.tie_break: Départage
  sheets.character.half_actions: Demi-actions
  sheets.character.attacks: Actions d'attaque
  sheets.character.reactions: Réactions
  formulas.alert: En état d'agir
  formulas.can_take:
    label: Libre d'agir
    note: >-
      Le combattant est-il libre de faire une action de ce coût ? Cloué sur place, on ne fait que des demi-actions.
  formulas.turn_order:
    label: Ordre de jeu
    note: La meilleure initiative d'abord. À égalité, la meilleure Agilité, puis un dé.
  formulas.tied_for_initiative: À égalité d'initiative
  procedures.start_fight: Début du combat
  procedures.start_fight.steps.ties.steps.roll_off.steps.roll: Égalité d'initiative
  procedures.start_fight.steps.order:
    say: "Ordre de jeu : {order}."
  procedures.roll_initiative: Jet d'initiative
  procedures.roll_initiative.inputs.fighter: Combattant
  procedures.roll_initiative.steps.total: Initiative
  procedures.play_round:
    label: Round
    note: L'initiative n'est jetée qu'une fois. Ce sont les tours et la fin du round qui se répètent.
  procedures.play_round.steps.start: Début
  procedures.play_round.steps.start.steps.reaction:
    label: Réaction
    note: La réaction revient au début de chaque round.
  procedures.take_turn: Tour
  procedures.take_turn.steps.attacks: Attaques
  procedures.take_turn.steps.actions: Actions
  procedures.end_round: Fin du round
  procedures.end_round.steps.everyone: Tout le monde
  procedures.end_round.steps.everyone.steps.blood_loss: Hémorragie
  settings.most_roll_offs: Nombre de jets pour départager une égalité d'initiative
  sheets.character.taking_turn: En plein tour
  formulas.in_a_fight:
    label: Coût en combat
    note: Ce qu'une action coûte d'un tour. Le combat fini, il n'y a plus de tours, et elle ne coûte rien.
  formulas.turn_ends_to_lose:
    label: Fins de tour à attendre
    note: >-
      Combien de fins de tour il faut pour perdre tant de tours. La fin d'un tour déjà commencé en fait une de plus.
  formulas.level_with: À égalité avec
  formulas.tied_in: À égalité dans un ordre
  procedures.start_fight.steps.ties:
    note: Une égalité qui résiste aux dés, comme dans une grande foule, suit l'ordre de la rencontre.
  procedures.play_round.steps.start.steps.revived:
    note: Qui s'est effondré revient à lui dès que sa fatigue lui est ôtée, de quelque façon que ce soit.
  procedures.play_round.steps.turns.steps.missed_turn:
    label: Tour perdu
    note: Qui est hors de combat ne joue pas, mais ce qui se compte sur ses tours s'écoule quand même.
  procedures.after_a_correction: Après une correction
  procedures.check_states:
    label: Vérifier les états
    note: >-
      Met aussitôt fin à ce que le combattant ne peut plus maintenir. À appeler après une règle maison qui assomme,
      renverse ou tue.
  procedures.check_states.steps.interrupted:
    note: >-
      Être assommé, saisi ou mis hors de combat met fin à une posture, une course, une attente, une action étendue,
      une visée et une feinte.
  procedures.check_states.steps.past_caring: Hors d'état

  # modifiers.yaml
  settings.point_blank_metres: Bout portant jusqu'à tant de mètres
  settings.short_range: Courte portée sous tant de fois celle de l'arme
  settings.long_range: Longue portée au-delà de tant de fois celle de l'arme
  settings.extreme_range: Portée extrême au-delà de tant de fois celle de l'arme
  settings.maximum_range: Aucun tir au-delà de tant de fois la portée de l'arme
  settings.defensive_stance_modifier: CC contre une posture défensive
  settings.running_melee_modifier: CC contre quelqu'un qui a couru
  settings.mud_modifier: Attaquer ou esquiver dans la boue ou sous une pluie battante
  settings.snow_modifier: Attaquer ou esquiver dans la neige épaisse
  words.band: Portée
  words.band.point_blank: bout portant
  words.band.short: courte
  words.band.normal: normale
  words.band.long: longue
  words.band.extreme: extrême
  formulas.range_band:
    label: Tranche de portée
    note: Une seule tranche de portée s'applique à un tir.
  formulas.range_band.inputs.metres: Distance
  formulas.range_band.inputs.range: Portée de l'arme
  formulas.outnumbering:
    label: Surnombre
    note: On compte les deux camps, si bien qu'à deux contre deux personne n'a de bonus.
  modifiers.to_hit:
    label: Modificateurs pour toucher
    note: Le couvert n'en fait pas partie. Il absorbe des dégâts, et être caché est un état à part.
  modifiers.to_hit.inputs.shooting: Tir
  modifiers.to_hit.inputs.attacker: Attaquant
  modifiers.to_hit.inputs.band: Portée
  modifiers.to_hit.inputs.kind: Type d'attaque
  modifiers.to_hit.rows.all_out: Attaque à outrance
  modifiers.to_hit.rows.guarded: Attaque prudente
  modifiers.to_hit.rows.charge: Charge
  modifiers.to_hit.rows.stun: Assommer sans le talent
  modifiers.to_hit.rows.semi_auto:
    label: Rafale semi-automatique
    note: Compté une seule fois.
  modifiers.to_hit.rows.full_auto:
    label: Rafale automatique
    note: Compté une seule fois.
  modifiers.to_hit.rows.suppressing_fire:
    label: Tir de couverture
    note: Il n'a pas le bonus du tir automatique.
  modifiers.to_hit.rows.half_aim: Visée d'une demi-action
  modifiers.to_hit.rows.full_aim: Visée d'une action complète
  modifiers.to_hit.rows.called_shot: Coup ciblé
  modifiers.to_hit.rows.off_hand:
    label: Main non directrice
    note: Vaut aussi pour qui a perdu l'usage d'un bras.
  modifiers.to_hit.rows.two_weapons: Une arme par main
  modifiers.to_hit.rows.untrained: Arme sans le talent adéquat
  modifiers.to_hit.rows.fatigued: Fatigué
  modifiers.to_hit.rows.attacker_prone: Attaquant à terre
  modifiers.to_hit.rows.pinned: Cloué sur place
  modifiers.to_hit.rows.higher_ground:
    label: Position surélevée
    note: Un cavalier en profite au corps à corps contre les piétons.
  modifiers.to_hit.rows.two_to_one: Deux contre un
  modifiers.to_hit.rows.three_to_one: Trois contre un
  modifiers.to_hit.rows.target_surprised: Cible surprise
  modifiers.to_hit.rows.target_stunned: Cible assommée
  modifiers.to_hit.rows.target_prone:
    label: Cible à terre
    note: Pour les tirs comme pour les coups.
  modifiers.to_hit.rows.target_hidden: Cible cachée
  modifiers.to_hit.rows.defensive_stance: Posture défensive
  modifiers.to_hit.rows.striking_a_runner: Frapper qui a couru
  modifiers.to_hit.rows.shooting_a_runner: Tirer sur qui a couru
  modifiers.to_hit.rows.into_melee:
    label: Tir dans le tas
    note: La cible est au corps à corps avec quelqu'un d'autre que le tireur.
  modifiers.to_hit.rows.huge_target:
    label: Cible impressionnante
    note: Un char de combat.
  modifiers.to_hit.rows.very_large_target:
    label: Cible imposante
    note: Un véhicule léger.
  modifiers.to_hit.rows.large_target:
    label: Grande cible
    note: Un bœuf.
  modifiers.to_hit.rows.small_target:
    label: Petite cible
    note: Un enfant.
  modifiers.to_hit.rows.very_small_target:
    label: Très petite cible
    note: Un rat.
  modifiers.to_hit.rows.tiny_target: Cible minuscule
  modifiers.to_hit.rows.point_blank: Bout portant
  modifiers.to_hit.rows.short_range: Courte portée
  modifiers.to_hit.rows.long_range: Longue portée
  modifiers.to_hit.rows.extreme_range: Portée extrême
  modifiers.to_hit.rows.mud_or_downpour: Boue ou pluie battante
  modifiers.to_hit.rows.deep_snow: Neige épaisse
  modifiers.to_hit.rows.mist_or_fog: Brume ou brouillard
  modifiers.to_hit.rows.shadow: Ombre
  modifiers.to_hit.rows.striking_in_darkness: Frapper dans l'obscurité
  modifiers.to_hit.rows.shooting_in_darkness: Tirer dans l'obscurité
  modifiers.to_outfence: Modificateurs d'une feinte ou d'une manœuvre
  modifiers.to_outfence.rows.defensive_stance: Posture défensive
  modifiers.to_outfence.rows.target_ran: La cible a couru

  # attacks.yaml
  settings.single_shot_jams_on: Plus petit jet qui enraye un tir simple
  settings.burst_jams_on: Plus petit jet qui enraye une rafale
  settings.semi_auto_degrees_per_hit: Degrés par touche de plus en semi-automatique
  settings.full_auto_degrees_per_hit: Degrés par touche de plus en automatique
  settings.suppressing_degrees_per_hit: Degrés par touche de plus en tir de couverture
  settings.burst_spread: Rayon autour de la cible où vont les touches de plus, en mètres
  words.attack_kind: Type d'attaque
  words.attack_kind.standard: standard
  words.attack_kind.all_out: à outrance
  words.attack_kind.guarded: prudente
  words.attack_kind.multiple: multiple
  words.attack_kind.charging: charge
  words.attack_kind.stunning: assommement
  words.attack_kind.grabbing: saisie
  words.attack_kind.parting: gratuite
  words.attack_kind.semi_auto: semi-automatique
  words.attack_kind.full_auto: automatique
  words.attack_kind.suppressing: tir de couverture
  words.location: Localisation
  words.location.head: tête
  words.location.right_arm: bras droit
  words.location.left_arm: bras gauche
  words.location.body: corps
  words.location.right_leg: jambe droite
  words.location.left_leg: jambe gauche
  tables.locations: Localisations
  tables.locations.inputs.reversed_roll: Jet inversé
  tables.later_hits:
    label: Où arrivent les touches d'une rafale
    note: Un membre est du même côté que la première touche, sinon à droite.
  tables.later_hits.inputs.first_hit: Première touche
  tables.later_hits.inputs.nth: Rang
  formulas.hit_location:
    label: Localisation
    note: >-
      On inverse les chiffres du jet d'attaque. 31 se lit 13, 05 se lit 50, 10 se lit 01, et 100 reste 100.
  formulas.is_burst: Est une rafale
  formulas.jams_on: Seuil d'enrayement
  formulas.rate_of_fire: Cadence de tir
  formulas.degrees_per_hit: Degrés par touche
  procedures.attack: Attaque
  procedures.attack.steps.spread:
    label: Touches à répartir
    note: >-
      Les touches de plus d'une rafale peuvent aller à quiconque est près de la cible. En automatique, elles restent
      sur la cible.
  procedures.attack.steps.on_target: Coup au but
  procedures.attack.steps.spread.steps.share:
    ask: Combien des touches de plus vont à {other} ?
  procedures.attack.steps.hits: Touches
  procedures.roll_to_hit: Test d'attaque
  procedures.roll_to_hit.steps.roll: Jet d'attaque
  procedures.roll_to_hit.steps.degrees: Degrés
  procedures.roll_to_hit.steps.jammed:
    label: Enrayement
    note: Un enrayement est un échec, même si le tir était bon.
  procedures.roll_to_hit.steps.hits:
    label: Touches
    note: Jamais plus que la cadence de l'arme, ni que les munitions qui lui restent.
    say: >-
      {attacker} fait {roll} contre {needed} et {if hits = 0 then "rate" else if hits = 1 then "touche" else "touche
      plusieurs fois"}.
  procedures.roll_to_hit.steps.jam:
    label: Arme enrayée
    say: L'arme s'enraye.
  procedures.roll_to_hit.steps.shooting: Tir
  procedures.roll_to_hit.steps.skill: Caractéristique
  procedures.roll_to_hit.steps.needed: Seuil
  procedures.roll_to_hit.steps.passed: Réussi
  procedures.roll_to_hit.steps.shots: Coups tirés
  procedures.roll_to_hit.steps.extra_hits: Touches en plus
  procedures.roll_to_hit.steps.spend_ammo: Munitions dépensées
  procedures.land_hits: Porter les touches
  procedures.land_hits.inputs.hits: Touches
  procedures.land_hits.steps.landed:
    label: Touches portées
    note: Les touches esquivées sont les dernières de la rafale.
  procedures.land_hits.steps.reaction: Réaction
  procedures.land_hits.steps.tally:
    label: Touches multiples
    say: "Touches sur {target} : {landed} sur {hits}."
  procedures.land_hits.steps.first_hit: Première touche
  procedures.land_hits.steps.each_hit: Chaque touche
  procedures.land_hits.steps.each_hit.steps.killed: Cible tuée
  procedures.finish_attack:
    label: Fin de l'attaque
    note: Toute attaque consomme la visée et la feinte, et trahit une cachette.
  actions.standard_attack:
    label: Attaque standard
    note: Un coup ou un tir, avec l'arme en main.
  actions.standard_attack.inputs.target: Cible
  actions.standard_attack.inputs.called_shot: Coup ciblé
  actions.standard_attack.inputs.off_hand: Main non directrice
  actions.standard_attack.inputs.two_weapons: Une arme par main
  actions.standard_attack.requires.loaded: une arme chargée et non enrayée
  actions.standard_attack.requires.able: être libre d'agir
  actions.standard_attack.requires.two_arms: deux bras valides pour deux armes

  # reactions.yaml
  settings.untrained_dodge_divisor: Diviseur de l'Agilité pour esquiver sans formation
  settings.guard_modifier: Esquive et parade après une attaque prudente
  words.defence: Défense
  words.defence.dodge: esquive
  words.defence.parry: parade
  words.defence.no_reaction: pas de réaction
  formulas.can_react: Peut réagir
  formulas.can_avoid:
    label: Peut éviter l'attaque
    note: Une feinte empêche la parade comme l'esquive.
  formulas.dodge_skill:
    label: Score d'esquive
    note: L'Agilité, divisée par deux et arrondie en dessous sans formation.
  formulas.defence_chance: Chance de se défendre
  modifiers.to_dodge: Modificateurs d'esquive
  modifiers.to_dodge.rows.on_guard: Sur ses gardes
  modifiers.to_dodge.rows.mud_or_downpour: Boue ou pluie battante
  modifiers.to_dodge.rows.deep_snow: Neige épaisse
  modifiers.to_parry: Modificateurs de parade
  modifiers.to_parry.rows.on_guard: Sur ses gardes
  procedures.react:
    label: Réaction
    note: En automatique, qui est touché réagit, de la façon qui a le plus de chances.
  procedures.react.steps.can_parry:
    label: Peut parer
    note: On ne pare qu'un coup, et seulement avec une arme de corps à corps. Les mains nues ne suffisent pas.
  procedures.react.steps.choices: Choix
  procedures.react.steps.choice:
    label: Choix
    ask: Comment réagit {defender} ?
  procedures.react.steps.avoided: Touches évitées
  procedures.dodge:
    label: Esquive
    note: Une réussite évite une touche, et une de plus par degré.
  procedures.dodge.inputs.defender: Défenseur
  procedures.dodge.steps.spend:
    label: Dépense
    say: "{defender} tente d'esquiver."
  procedures.dodge.steps.avoided: Touches évitées
  procedures.parry: Parade
  procedures.parry.steps.spend:
    label: Dépense
    say: "{defender} tente de parer."
  procedures.parry.steps.avoided: Touches évitées

  # damage.yaml
  settings.primitive_armour_factor: Multiplicateur de l'armure contre une arme primitive
  settings.fury_damage: Dégâts qu'ajoute la Fureur du juste
  settings.cover_wear: Points que perd un couvert dépassé par une touche
  settings.collapse_minutes: Minutes d'inconscience, avant d'ôter le bonus d'Endurance
  formulas.damage_dice: Dés de dégâts
  formulas.armour_at: Armure d'une localisation
  formulas.armour_against:
    label: Armure contre une arme
    note: >-
      L'armure est d'abord doublée, si l'arme est primitive et pas l'armure. La pénétration se retranche ensuite.
  formulas.cover_at: Couvert d'une localisation
  procedures.take_hit: Subir une touche
  procedures.take_hit.inputs.attack_roll: Jet d'attaque
  procedures.take_hit.inputs.needed: Seuil
  procedures.take_hit.steps.damage_roll: Dégâts
  procedures.take_hit.steps.already_dead: Déjà mort
  procedures.take_hit.steps.piece: Couvert
  procedures.take_hit.steps.fury: Fureur du juste
  procedures.take_hit.steps.injury: Blessure
  procedures.take_hit.steps.furious:
    label: Fureur du juste
    note: Un dé de dégâts montre sa plus haute face. Un 5 sur un d5 compte.
  procedures.take_hit.steps.armour:
    label: Armure
    note: La pénétration réduit l'armure jusqu'à 0 au plus, et ne touche ni l'Endurance ni le couvert.
  procedures.take_hit.steps.harm:
    label: Dégâts nets
    say: "Touche sur {target} ({location}) : {max(0, rolled)} de dégâts contre {soak} de protection."
  procedures.take_hit.steps.wear:
    label: Couvert entamé
    note: Un couvert dépassé par les dégâts du jet absorbe encore cette touche en entier, puis s'use.
    say: Le couvert s'effrite et tombe à {piece.points}.
  procedures.take_hit.steps.strength_bonus: Bonus de Force
  procedures.take_hit.steps.rolled: Dégâts bruts
  procedures.take_hit.steps.toughness: Bonus d'Endurance
  procedures.take_hit.steps.soak: Protection
  procedures.righteous_fury:
    label: Fureur du juste
    note: >-
      Un second test au seuil de l'attaque. Il n'a lieu qu'une fois par touche, n'enraye pas et ne s'esquive pas.
  procedures.righteous_fury.steps.roll: Test de Fureur du juste
  procedures.righteous_fury.steps.extra:
    label: Dégâts de la Fureur du juste
    say: Fureur du juste ! {attacker} ajoute {extra} aux dégâts.
  procedures.take_damage:
    label: Subir des dégâts
    note: Des dégâts qui ont déjà passé l'armure, l'Endurance et le couvert. Ils sont arrondis en dessous.
  procedures.take_damage.inputs.amount: Quantité
  procedures.take_damage.steps.wound:
    label: Blessure
    say: "{target} subit {max(0, taken)} de dégâts. Points de blessure restants : {target.wounds_left}."
  procedures.gain_fatigue:
    label: Se fatiguer
    note: Un personnage supporte autant de niveaux que son bonus d'Endurance, et s'effondre au suivant.
  procedures.gain_fatigue.steps.tire:
    label: Fatigue gagnée
    say: "{target} se fatigue. Fatigue : {target.fatigue}."
  procedures.gain_fatigue.steps.too_tough:
    note: Qui est si endurant que l'inconscience ne dure pas revient aussitôt à lui.
  procedures.gain_fatigue.steps.still_up: Tient encore debout
  procedures.wake_up: Réveil
  procedures.wake_up.inputs.sleeper: Dormeur
  procedures.wake_up.steps.come_round:
    note: On se réveille avec au plus autant de niveaux de fatigue que son bonus d'Endurance.
  procedures.wake_up.steps.rested: Reposé
  sheets.character.collapsed: Inconscient de fatigue
  procedures.take_damage.steps.already_dead:
    label: Déjà mort
    say: "{target} a déjà succombé."
  procedures.take_damage.steps.setback:
    label: Guérison retardée
    note: Une nouvelle blessure remet à zéro le compte des jours de guérison.
  procedures.take_damage.steps.taken: Dégâts subis

  # criticals.yaml
  words.body_part: Partie du corps
  words.body_part.head: tête
  words.body_part.arm: bras
  words.body_part.body: corps
  words.body_part.leg: jambe
  conditions.bleeding:
    label: Hémorragie
    note: >-
      Un test d'Endurance à la fin de chaque round, ou un niveau de fatigue. Les premiers soins ou le repos
      l'arrêtent.
  conditions.useless_arm:
    label: Bras inutilisable
    note: >-
      Attaque comme de la main non directrice, et d'une seule arme, tant que les dégâts critiques ne sont pas guéris.
  conditions.useless_leg:
    label: Jambe inutilisable
    note: Va à demi-allure, sans courir, charger ni sauter, tant que les dégâts critiques ne sont pas guéris.
  tables.body_part_of: Partie du corps d'une localisation
  tables.body_part_of.inputs.location: Localisation
  tables.criticals:
    label: Effets critiques
    note: >-
      La ligne dépend du total des dégâts critiques subis, et du type et de la localisation de la dernière touche.
  tables.criticals.inputs.damage_type: Type de dégâts
  tables.criticals.inputs.part: Partie du corps
  tables.criticals.inputs.total: Dégâts critiques
  tables.criticals.columns.text: Texte
  tables.criticals.columns.fatigue: Fatigue
  tables.criticals.columns.stun: Rounds assommé
  tables.criticals.columns.falls: Chute
  tables.criticals.columns.bleeds: Hémorragie
  tables.criticals.columns.maims: Membre inutilisable
  tables.criticals.columns.kills: Mort
  tables.criticals.rows.impact.head.1-2.text: Un choc qui fait siffler les oreilles.
  tables.criticals.rows.impact.head.3-4.text: Tout devient blanc un instant.
  tables.criticals.rows.impact.head.5-7.text: Le crâne se fêle et les genoux lâchent.
  tables.criticals.rows.impact.head.8+.text: Le crâne s'enfonce.
  tables.criticals.rows.impact.arm.1-2.text: Le bras s'engourdit jusqu'au bout des doigts.
  tables.criticals.rows.impact.arm.3-5.text: L'épaule est à moitié démise.
  tables.criticals.rows.impact.arm.6-8.text: Le bras casse et pend.
  tables.criticals.rows.impact.arm.9+.text: L'épaule est enfoncée dans la poitrine.
  tables.criticals.rows.impact.body.1-2.text: Le coup ne laisse plus de souffle.
  tables.criticals.rows.impact.body.3-5.text: Une côte se brise.
  tables.criticals.rows.impact.body.6-8.text: Quelque chose cède tout au fond.
  tables.criticals.rows.impact.body.9+.text: La poitrine est broyée.
  tables.criticals.rows.impact.leg.1-2.text: La cuisse ne répond plus.
  tables.criticals.rows.impact.leg.3-5.text: Le genou plie de côté.
  tables.criticals.rows.impact.leg.6-8.text: Le tibia casse net.
  tables.criticals.rows.impact.leg.9+.text: La hanche éclate et le choc fait le reste.
  tables.criticals.rows.rending.head.1-2.text: Une entaille s'ouvre au-dessus de l'œil.
  tables.criticals.rows.rending.head.3-4.text: Le cuir chevelu est fendu.
  tables.criticals.rows.rending.head.5-7.text: Le tranchant mord la mâchoire.
  tables.criticals.rows.rending.head.8+.text: La gorge est tranchée.
  tables.criticals.rows.rending.arm.1-2.text: Une longue estafilade court sur l'avant-bras.
  tables.criticals.rows.rending.arm.3-5.text: La coupure atteint l'os.
  tables.criticals.rows.rending.arm.6-8.text: Les tendons du bras cèdent.
  tables.criticals.rows.rending.arm.9+.text: Le bras se détache à l'épaule.
  tables.criticals.rows.rending.body.1-2.text: Le tranchant ripe sur les côtes.
  tables.criticals.rows.rending.body.3-5.text: Une plaie profonde s'ouvre au flanc.
  tables.criticals.rows.rending.body.6-8.text: Un poumon est percé.
  tables.criticals.rows.rending.body.9+.text: La plaie atteint le cœur.
  tables.criticals.rows.rending.leg.1-2.text: Le mollet est entaillé.
  tables.criticals.rows.rending.leg.3-5.text: La cuisse est déchirée.
  tables.criticals.rows.rending.leg.6-8.text: Le jarret est sectionné.
  tables.criticals.rows.rending.leg.9+.text: La grande artère de la jambe se vide en quelques secondes.
  tables.criticals.rows.energy.head.1-2.text: La chaleur couvre une joue de cloques.
  tables.criticals.rows.energy.head.3-4.text: L'éclair ne laisse que des taches devant les yeux.
  tables.criticals.rows.energy.head.5-7.text: La moitié du visage est brûlée.
  tables.criticals.rows.energy.head.8+.text: La chaleur perce le crâne.
  tables.criticals.rows.energy.arm.1-3.text: La manche brûle dans la peau.
  tables.criticals.rows.energy.arm.4-6.text: La main se crispe sur une brûlure profonde.
  tables.criticals.rows.energy.arm.7-9.text: Le bras est raide et carbonisé.
  tables.criticals.rows.energy.arm.10+.text: La brûlure remonte le bras et arrête le cœur.
  tables.criticals.rows.energy.body.1-2.text: Une brûlure s'étend sur les côtes.
  tables.criticals.rows.energy.body.3-5.text: Un trou fumant s'ouvre au côté.
  tables.criticals.rows.energy.body.6-8.text: La chaleur gagne les poumons.
  tables.criticals.rows.energy.body.9+.text: La poitrine est brûlée de part en part.
  tables.criticals.rows.energy.leg.1-3.text: Une brûlure zèbre la cuisse.
  tables.criticals.rows.energy.leg.4-6.text: Le genou roussi ne porte plus.
  tables.criticals.rows.energy.leg.7-9.text: La jambe est brûlée jusqu'à l'os.
  tables.criticals.rows.energy.leg.10+.text: La jambe se consume et le choc est fatal.
  tables.criticals.rows.explosive.head.1.text: La détonation couvre tous les autres bruits.
  tables.criticals.rows.explosive.head.2-3.text: Le souffle rejette la tête en arrière.
  tables.criticals.rows.explosive.head.4-5.text: Des éclats labourent le visage.
  tables.criticals.rows.explosive.head.6+.text: Il ne reste rien au-dessus du col.
  tables.criticals.rows.explosive.arm.1-2.text: Le souffle écarte violemment le bras.
  tables.criticals.rows.explosive.arm.3-4.text: Des éclats criblent l'avant-bras.
  tables.criticals.rows.explosive.arm.5-7.text: Le coude vole en morceaux.
  tables.criticals.rows.explosive.arm.8+.text: Le souffle emporte le bras, et l'épaule avec.
  tables.criticals.rows.explosive.body.1-2.text: Le souffle frappe comme une porte battante.
  tables.criticals.rows.explosive.body.3-4.text: Des éclats se logent entre les côtes.
  tables.criticals.rows.explosive.body.5-7.text: Le ventre est ouvert.
  tables.criticals.rows.explosive.body.8+.text: Le souffle vide la poitrine.
  tables.criticals.rows.explosive.leg.1-2.text: Le souffle fauche les deux pieds.
  tables.criticals.rows.explosive.leg.3-4.text: Des éclats déchiquettent le mollet.
  tables.criticals.rows.explosive.leg.5-7.text: Le genou vole en morceaux.
  tables.criticals.rows.explosive.leg.8+.text: La jambe est arrachée à la hanche.
  procedures.suffer_critical: Subir un critique
  procedures.suffer_critical.steps.effect:
    label: Effet
    say: "Dégâts critiques : {total}. {effect.text}"
  procedures.suffer_critical.steps.already_dead: Déjà mort
  procedures.bleed: Saigner
  procedures.bleed.steps.test:
    say: "{target} perd son sang."

  # recovery.yaml
  settings.light_wound_factor: Blessure légère jusqu'à tant de fois le bonus d'Endurance
  settings.fatigue_an_hour: Niveaux de fatigue qu'enlève une heure de repos
  settings.full_rest_hours: Heures de repos qui enlèvent toute la fatigue
  words.injury: État de santé
  words.injury.unhurt: indemne
  words.injury.lightly_wounded: légèrement blessé
  words.injury.heavily_wounded: gravement blessé
  words.injury.critically_wounded: mortellement blessé
  sheets.character.injury:
    label: État de santé
    note: On est légèrement blessé jusqu'à deux fois son bonus d'Endurance en dégâts, si aucun n'est critique.
  sheets.character.mending_days: Jours comptés pour la prochaine guérison
  sheets.character.mending_at_rest: Ces jours ont été passés au repos
  tables.healing:
    label: Rythmes de guérison
    note: Il faut tant de jours pour guérir tant de dégâts. Le repos ne guérit jamais moins que l'activité.
  tables.healing.inputs.injury: Blessure
  tables.healing.inputs.toughness_bonus: Bonus d'Endurance
  tables.healing.columns.days: Jours
  tables.healing.columns.resting: Au repos
  tables.healing.columns.active: En activité
  procedures.wait:
    label: Attendre
    note: >-
      Le temps passe pour tout le monde, avec tout ce qu'apporteraient des rounds. Les assommés se remettent, qui
      saigne s'affaiblit encore, et les inconscients se réveillent. Attendre toute une nuit vaut une nuit de repos.
  procedures.wait.steps.played: Rounds joués
  procedures.wait.steps.rounds: Rounds
  procedures.rest:
    label: Se reposer
    note: >-
      Seules les heures entières enlèvent de la fatigue. Tout repos met aussi fin aux états passagers du combat et
      aux hémorragies.
  procedures.rest.steps.too_late:
    say: Pour {fighter}, il est trop tard pour se reposer.
  procedures.rest.steps.calm_down: Retour au calme
  procedures.rest.steps.recover:
    say: "{fighter} se repose. Fatigue : {fighter.fatigue}."
  procedures.heal:
    label: Guérir
    note: >-
      Avance jour par jour, si bien que le rythme s'accélère quand l'état s'améliore. Les jours en trop comptent
      pour la prochaine fois.
  procedures.heal.steps.too_late:
    say: Pour {patient}, il est trop tard pour guérir.
  procedures.heal.steps.start_over:
    note: Une semaine ne compte que si elle est tout entière passée de la même façon.
  procedures.heal.steps.state:
    say: "État de {patient} : {state}. Dégâts : {patient.damage}."
  procedures.pass_turns:
    label: Laisser passer des tours
    note: >-
      Des tours où rien n'arrive. Ce qui s'y compte s'écoule, et la surprise, l'effroi, la visée et la feinte prennent
      fin.
  procedures.pass_turns.steps.reaction: Réaction
  procedures.pass_turns.steps.rally: Ralliement

  # melee.yaml
  settings.swift_attacks: Coups avec Attaque rapide
  settings.lightning_attacks: Coups avec Attaque éclair
  settings.stun_die: Dé que chacun jette pour un assommement
  settings.stun_fatigue: Fatigue d'un assommement
  settings.knock_down_degrees: Degrés à partir desquels un renversement blesse
  settings.knock_down_damage: Dégâts d'un renversement, ajoutés au bonus de Force
  settings.knock_down_fatigue: Fatigue d'un renversement qui blesse
  settings.manoeuvre_metres: Mètres dont une manœuvre repousse
  words.direction: Direction
  words.direction.east: est
  words.direction.west: ouest
  words.direction.north: nord
  words.direction.south: sud
  conditions.exposed:
    label: Garde ouverte
    note: Après une attaque à outrance. Ni esquive ni parade jusqu'au prochain tour du personnage.
  conditions.on_guard:
    label: Sur ses gardes
    note: Après une attaque prudente. Meilleures esquives et parades jusqu'au prochain tour du personnage.
  conditions.defending:
    label: Posture défensive
    note: Plus dur à frapper jusqu'au prochain tour du personnage.
  sheets.character.feinted: Ennemi trompé par une feinte
  tables.compass: Points cardinaux
  tables.compass.inputs.direction: Direction
  tables.compass.columns.x: Vers l'est
  tables.compass.columns.y: Vers le nord
  procedures.rush_at:
    label: Foncer sur un ennemi
    note: Va au contact d'un ennemi, puis le frappe, sauf à être arrêté en chemin.
  actions.all_out_attack:
    label: Attaque à outrance
    note: Un coup qui touche plus facilement, mais prive de toute esquive ou parade jusqu'au prochain tour.
  actions.all_out_attack.inputs.target: Cible
  actions.all_out_attack.inputs.called_shot: Coup ciblé
  actions.all_out_attack.inputs.off_hand: Main non directrice
  actions.all_out_attack.inputs.two_weapons: Une arme par main
  actions.all_out_attack.requires.melee_weapon: une arme de corps à corps ou les mains nues
  actions.all_out_attack.requires.able: être libre de faire une action complète
  actions.guarded_attack:
    label: Attaque prudente
    note: Un coup qui touche moins facilement, pour mieux esquiver et parer jusqu'au prochain tour.
  actions.guarded_attack.inputs.target: Cible
  actions.guarded_attack.inputs.called_shot: Coup ciblé
  actions.guarded_attack.inputs.off_hand: Main non directrice
  actions.guarded_attack.inputs.two_weapons: Une arme par main
  actions.guarded_attack.requires.melee_weapon: une arme de corps à corps ou les mains nues
  actions.guarded_attack.requires.able: être libre de faire une action complète
  actions.multiple_attacks:
    label: Attaques multiples
    note: >-
      Deux ou trois coups, selon le talent. Avec une arme par main, la première autre arme de corps à corps portée
      en ajoute un de la main non directrice.
  actions.multiple_attacks.inputs.target: Cible
  actions.multiple_attacks.inputs.called_shot: Coup ciblé
  actions.multiple_attacks.inputs.off_hand: Main non directrice
  actions.multiple_attacks.inputs.two_weapons: Une arme par main
  actions.multiple_attacks.requires.talent: Attaque rapide ou Attaque éclair
  actions.multiple_attacks.requires.melee_weapon: une arme de corps à corps ou les mains nues
  actions.multiple_attacks.requires.able: être libre de faire une action complète
  actions.charge:
    label: Charge
    note: >-
      Se rue sur un ennemi et le frappe. Atteint un ennemi à distance de charge plus l'allonge, et finit sur une
      place libre à côté de lui. Aucun élan n'est exigé.
  actions.charge.inputs.target: Cible
  actions.charge.inputs.called_shot: Coup ciblé
  actions.charge.inputs.off_hand: Main non directrice
  actions.charge.inputs.two_weapons: Une arme par main
  actions.charge.requires.melee_weapon: une arme de corps à corps ou les mains nues
  actions.charge.requires.legs: être debout sur deux jambes valides
  actions.charge.requires.able: être libre de faire une action complète
  actions.feint:
    label: Feinte
    note: >-
      Trompe un ennemi par un test opposé de CC : la toute prochaine attaque ne peut être ni esquivée ni parée. Ce
      n'est pas l'attaque du tour.
  actions.feint.inputs.target: Cible
  actions.feint.requires.melee_weapon: une arme de corps à corps ou les mains nues
  actions.feint.requires.able: être libre d'agir
  actions.feint.steps.opening:
    say: "{target} s'y laisse prendre."
  actions.defensive_stance:
    label: Posture défensive
    note: Renonce à attaquer, pour être plus dur à toucher au corps à corps jusqu'au prochain tour.
  actions.defensive_stance.requires.able: être libre de faire une action complète
  actions.stun:
    label: Assommement
    note: >-
      Frappe pour assommer, un round par point dont la force du coup dépasse la résistance de l'ennemi. Le coup ne
      fait pas de dégâts et peut être esquivé ou paré. L'armure de tête y résiste. Une égalité assomme pour 0
      round, et fatigue quand même.
  actions.stun.inputs.target: Cible
  actions.stun.requires.able: être libre de faire une action complète
  actions.stun.steps.force: Force du coup
  actions.stun.steps.resistance:
    label: Résistance au coup
    say: Le coup a une force de {force}, et {target} y oppose {resistance}.
  actions.knock_down:
    label: Renversement
    note: >-
      Jette un ennemi à terre, par un test opposé de Force. C'est l'attaque du tour. Ses dégâts ne se jettent pas,
      et rien ne les absorbe.
  actions.knock_down.inputs.target: Cible
  actions.knock_down.requires.able: être libre d'agir
  actions.manoeuvre:
    label: Manœuvre
    note: >-
      Force un ennemi à céder du terrain, par un test opposé de CC. Ce n'est pas l'attaque du tour, et être
      repoussé ne donne pas d'attaque gratuite. Sans autre indication, elle éloigne l'ennemi.
  actions.manoeuvre.inputs.target: Cible
  actions.manoeuvre.inputs.direction: Direction
  actions.manoeuvre.requires.able: être libre d'agir
  actions.manoeuvre.steps.push:
    say: "{target} doit céder du terrain, direction {direction}."
  formulas.charge_reach: Portée d'une charge
  formulas.targets_to_charge: Cibles d'une charge
  actions.all_out_attack.requires.two_arms: deux bras valides pour deux armes
  actions.guarded_attack.requires.two_arms: deux bras valides pour deux armes
  actions.multiple_attacks.requires.two_arms: deux bras valides pour deux armes
  actions.charge.requires.two_arms: deux bras valides pour deux armes
  actions.charge.requires.room: de la place à côté de la cible
  actions.manoeuvre.steps.blocked:
    say: Quelqu'un barre la route, et {target} ne peut pas céder de terrain, direction {direction}.

  # grappling.yaml
  settings.grapple_fatigue: Fatigue d'une étreinte
  conditions.holding:
    label: Tient un ennemi
    note: Ne peut que serrer ou lâcher, et n'a pas de réaction.
  conditions.held:
    label: Saisi
    note: Ne peut que tenter de se dégager, et n'a pas de réaction.
  sheets.character.grappling_with: En lutte avec
  formulas.grapple_holds:
    label: La saisie tient
    note: >-
      Une saisie cesse d'elle-même dès que l'un des deux est hors de combat ou hors d'atteinte, ou que celui qui tient
      est assommé.
  procedures.end_grapple: Fin de la saisie
  actions.grapple:
    label: Saisie
    note: >-
      Empoigne un ennemi, par un test de CC à mains nues. Il peut dépenser sa réaction pour un test d'Agilité et
      se dérober.
  actions.grapple.inputs.target: Cible
  actions.grapple.requires.able: être libre de faire une action complète
  actions.grapple.steps.reacts:
    label: Réaction
    ask: Est-ce que {target} tente de se dérober ?
  actions.grapple.steps.spend: Dépense
  actions.grapple.steps.slip:
    say: "{target} tente de se dérober."
  actions.squeeze:
    label: Serrer
    note: >-
      Écrase l'ennemi saisi, par un test opposé de Force. Gagner le fatigue et le touche au corps, avec
      l'absorption habituelle.
  actions.squeeze.requires.hold: tenir un ennemi
  actions.squeeze.requires.able: être libre d'agir
  actions.break_free:
    label: Se dégager
    note: Échappe à une saisie, par un test opposé de Force.
  actions.break_free.requires.caught: être saisi
  actions.break_free.requires.able: être libre d'agir
  actions.let_go:
    label: Lâcher prise
    note: Relâche l'ennemi saisi, par une action gratuite.
  actions.let_go.requires.hold: tenir un ennemi
  actions.let_go.steps.release:
    say: "{actor} lâche {actor.grappling_with}."
  formulas.in_a_grapple: Pris dans une saisie
  actions.let_go.requires.able: être libre d'agir

  # shooting.yaml
  settings.burst_time: Coût d'une rafale
  formulas.can_fire: Peut tirer
  formulas.enemies_in_range: Ennemis à portée de tir
  formulas.enemies_in_range.inputs.shooter: Tireur
  actions.semi_auto_burst:
    label: Rafale semi-automatique
    note: >-
      Tire une courte rafale sur une cible : meilleur est le jet, plus il y a de touches.
  actions.semi_auto_burst.inputs.target: Cible
  actions.semi_auto_burst.inputs.called_shot: Coup ciblé
  actions.semi_auto_burst.inputs.off_hand: Main non directrice
  actions.semi_auto_burst.inputs.two_weapons: Une arme par main
  actions.semi_auto_burst.requires.semi_auto: une arme qui tire en semi-automatique
  actions.semi_auto_burst.requires.loaded: une arme chargée et non enrayée
  actions.semi_auto_burst.requires.able: être libre de tirer une rafale
  actions.full_auto_burst:
    label: Rafale automatique
    note: >-
      Tire une longue rafale sur une cible : meilleur est le jet, plus il y a de touches.
  actions.full_auto_burst.inputs.target: Cible
  actions.full_auto_burst.inputs.called_shot: Coup ciblé
  actions.full_auto_burst.inputs.off_hand: Main non directrice
  actions.full_auto_burst.inputs.two_weapons: Une arme par main
  actions.full_auto_burst.requires.full_auto: une arme qui tire en automatique
  actions.full_auto_burst.requires.loaded: une arme chargée et non enrayée
  actions.full_auto_burst.requires.able: être libre de tirer une rafale
  actions.reload:
    label: Rechargement
    note: >-
      Remplit le chargeur de l'arme en main. Il prend le temps propre à l'arme, sur plusieurs tours s'il le faut.
      On ne compte pas les chargeurs de rechange.
  actions.reload.requires.room: une arme de tir qui n'est pas pleine
  actions.reload.requires.able: être libre d'agir
  actions.reload.steps.fill:
    label: Arme rechargée
    say: "{actor} a de nouveau {actor.weapon.ammo} coups."
  actions.clear_jam:
    label: Désenrayer
    note: Remet en état une arme enrayée, par un test de CT. Les munitions qui y restent sont conservées.
  actions.clear_jam.requires.jammed: une arme enrayée
  actions.clear_jam.requires.able: être libre de faire une action complète
  actions.clear_jam.steps.cleared:
    label: Arme débloquée
    say: L'arme fonctionne de nouveau.
  formulas.targets_in_range: Cibles à portée de tir
  actions.semi_auto_burst.requires.two_arms: deux bras valides pour deux armes
  actions.full_auto_burst.requires.two_arms: deux bras valides pour deux armes

  # covering-fire.yaml
  settings.suppressing_arc: Angle que balaie un tir de couverture
  settings.suppressing_range: Un tir de couverture porte à tant de fois la portée de l'arme
  settings.overwatch_arc: Angle que surveille le qui-vive
  settings.pinning_modifier: Test d'effroi sous le feu
  settings.unpinning_modifier: Test d'effroi une fois le feu cessé
  conditions.pinned:
    label: Cloué sur place
    note: >-
      Seulement des demi-actions, pas de qui-vive, et un malus au tir. Un nouveau test a lieu à la fin de chaque tour.
  conditions.under_fire:
    label: Sous le feu
    note: On lui a tiré dessus depuis la fin de son dernier tour.
  conditions.on_overwatch: Sur le qui-vive
  sheets.character.facing:
    label: Cap surveillé
    note: En degrés. L'est est à 0, et le nord à 90.
  formulas.bearing_to: Cap vers un point
  formulas.in_arc: Dans l'angle
  formulas.in_arc.inputs.arc: Arc
  formulas.watches: Surveille un point
  formulas.watches_the_way:
    label: Surveille le trajet
    note: Un mètre au moins du trajet en ligne droite jusqu'à ce point est-il dans l'angle surveillé ?
  procedures.test_pinning: Test d'effroi
  procedures.shake_off_pinning: Reprendre courage
  procedures.shake_off_pinning.steps.test:
    say: "{target} tente de reprendre courage."
  procedures.fire_overwatch: Tir sur le qui-vive
  procedures.fire_overwatch.steps.attack:
    say: "{watcher} n'attendait que cela, et ouvre le feu sur {target}."
  actions.suppressing_fire:
    label: Tir de couverture
    note: >-
      Arrose une zone, pour clouer sur place ceux qui s'y trouvent. Balaie un angle centré sur la cible, jusqu'à
      mi-portée. Tous ceux qui s'y trouvent, amis ou ennemis, font un test d'effroi quel que soit le jet. Une
      réussite touche l'un d'eux au hasard, et chaque touche de plus va à une nouvelle cible tant qu'il en reste.
  actions.suppressing_fire.inputs.target: Cible
  actions.suppressing_fire.requires.full_auto: une arme qui tire en automatique
  actions.suppressing_fire.requires.loaded: une arme chargée et non enrayée
  actions.suppressing_fire.requires.able: être libre de faire une action complète
  actions.suppressing_fire.steps.caught:
    say: Le tir balaie {caught}.
  actions.suppressing_fire.steps.draws.steps.victim: Qui est touché
  actions.overwatch:
    label: Qui-vive
    note: >-
      Surveille un arc, prêt à tirer sur le premier ennemi qui y bouge. Une action complète, et l'attaque du tour.
      Le premier ennemi qui bouge dans l'angle essuie sur-le-champ une rafale automatique, fait un test d'effroi,
      et s'arrête là s'il le rate. Cela dure jusqu'au tir, ou jusqu'au prochain tour du guetteur.
  actions.overwatch.inputs.toward: Vers
  actions.overwatch.inputs.bearing: Cap
  actions.overwatch.requires.full_auto: une arme qui tire en automatique
  actions.overwatch.requires.loaded: une arme chargée et non enrayée
  actions.overwatch.requires.able: être libre de faire une action complète
  actions.overwatch.steps.face:
    say: "{actor} surveille le terrain au cap {bearing}°."
  formulas.keeps_watch: Tient le qui-vive
  formulas.first_metre_watched:
    label: Premier mètre surveillé
    note: >-
      Le premier mètre d'un trajet en ligne droite qui est dans l'angle surveillé et où l'on peut se tenir, sinon 0.

  # movement.yaml
  conditions.running:
    label: En course
    note: Plus dur à toucher au tir et plus facile à frapper jusqu'au prochain tour du personnage.
  conditions.mounted: En selle
  sheets.character.pace:
    label: Allure
    note: >-
      La ligne de la table de déplacement. C'est le bonus d'Agilité, ou celui de la monture, divisé par deux par une
      jambe inutilisable.
  tables.movement:
    label: Mètres par round
    note: Au-delà d'un bonus d'Agilité de 10, la table continue dans les mêmes proportions.
  tables.movement.inputs.ab: Bonus d'Agilité
  tables.movement.columns.half: Demi
  tables.movement.columns.full: Complet
  tables.movement.columns.charge: Charge
  tables.movement.columns.run: Course
  tables.narrative_movement:
    label: Déplacement narratif
    note: Une journée compte dix heures de marche.
  tables.narrative_movement.inputs.ab: Bonus d'Agilité
  tables.narrative_movement.columns.metres_a_minute: Mètres par minute
  tables.narrative_movement.columns.km_an_hour: Km par heure
  tables.narrative_movement.columns.km_a_day: Km par jour
  formulas.stride:
    label: Pas sur un axe
    note: >-
      Le déplacement sur un axe en allant vers un but, en s'arrêtant un mètre avant. Il est arrondi au mètre, et en
      dessous si le trajet devait être trop long.
  formulas.x_toward:
    label: x en allant vers
    note: >-
      Une place libre à côté du but si le déplacement y suffit, sinon droit sur lui. Des mètres négatifs en éloignent.
  formulas.y_toward: y en allant vers
  formulas.longest_move: Plus long déplacement
  formulas.time_to_move: Durée d'un déplacement
  formulas.can_sprint: Peut courir
  procedures.go_to: Aller à
  procedures.go_to.steps.free_attacks:
    note: Chaque ennemi quitté au corps à corps frappe une fois gratuitement, sauf en cas de désengagement.
  procedures.go_to.steps.free_attacks.steps.attack:
    say: "{foe} frappe au moment où {mover} se détourne."
  procedures.go_to.steps.arrive:
    say: "{mover} va en ({end_x} ; {end_y})."
  procedures.go_to.steps.settle:
    note: Un couvert du terrain protège sans cette étape, qui ne fait que l'inscrire sur la fiche et le raconter.
  procedures.close_with: Aller au contact
  procedures.close_with.steps.metres: Mètres
  procedures.close_with.steps.arrived: Au contact
  procedures.place:
    label: Placer
    note: Changer de place fait perdre la cachette, la visée, et un couvert qui n'a pas de place sur le terrain.
  procedures.take_cover: Se mettre à couvert
  procedures.take_cover.steps.duck:
    say: "{mover} est à couvert : {found}."
  procedures.fall: Tomber
  sheets.character.advancing_to: Couvert visé par un déplacement tactique
  formulas.place_to_reach: Place à atteindre
  formulas.metres_to_go:
    label: Mètres à parcourir
    note: Faute de place à côté du but, on s'arrête hors de son allonge.
  formulas.leads_toward: Mène vers un point
  formulas.paces_to: Pas jusqu'à un point
  formulas.part_way:
    label: Point du trajet
    note: Où en est un trajet en ligne droite sur un axe, après tant de ses pas.
  formulas.place_at: Place à un couvert
  formulas.covers_to_reach:
    label: Couverts à portée
    note: >-
      Les couverts qu'un seul déplacement permet d'atteindre. Ceux où il n'y a pas d'ennemi d'abord, puis les plus
      proches.
  formulas.time_to_reach: Durée pour gagner un couvert
  formulas.is_clear:
    label: Point dégagé
    note: Un point libre qu'aucun ennemi ne peut atteindre.
  formulas.metres_to_break_off:
    label: Mètres pour rompre
    note: Un demi-déplacement, ou juste au-delà de l'allonge de l'ennemi si c'est plus loin.
  formulas.way_x:
    label: x d'une issue
    note: Les issues 1 à 8 sont à un pas dans chaque direction, les issues 9 à 16 à deux pas, et ainsi de suite.
  formulas.way_y: y d'une issue
  formulas.way_out:
    label: Issue la plus proche
    note: La plus courte issue vers un point qu'aucun ennemi ne peut atteindre, ou 0 s'il n'y en a pas.
  formulas.way_to_break_off:
    label: Issue pour rompre
    note: C'est 0 quand reculer tout droit suffit à quitter le corps à corps.
  formulas.can_break_off_to: Peut rompre jusqu'à un point
  procedures.go_to.steps.no_room:
    say: "{mover} ne trouve pas de place où aller."
  procedures.go_to.steps.overwatch:
    note: >-
      Chaque guetteur tire au premier pas fait dans son angle. Cloué sur place, assommé ou renversé, on s'arrête.
  procedures.go_to.steps.overwatch.steps.so_far:
    say: "{mover} parvient en ({mover.x} ; {mover.y})."
  procedures.stop_short:
    label: S'arrêter avant
    note: Le point libre le plus proche d'un point occupé, sur le trajet et pas plus loin que lui.

  # movement-actions.yaml
  actions.move:
    label: Déplacement
    note: >-
      Marche jusqu'à un endroit. Une demi-action jusqu'au demi-déplacement, et une action complète jusqu'au
      déplacement complet. On s'arrête avant un point occupé.
  actions.move.inputs.toward: Vers
  actions.move.inputs.x: Destination x
  actions.move.inputs.y: Destination y
  actions.move.requires.standing: être debout
  actions.move.requires.near_enough: un point à portée d'un déplacement complet
  actions.move.requires.able: être libre d'agir
  actions.run:
    label: Course
    note: >-
      Court jusqu'à un endroit. Jusqu'à son prochain tour, le coureur est plus dur à toucher au tir, et plus
      facile à frapper.
  actions.run.inputs.toward: Vers
  actions.run.inputs.x: Destination x
  actions.run.inputs.y: Destination y
  actions.run.requires.legs: être debout sur deux jambes valides
  actions.run.requires.able: être libre de faire une action complète
  actions.run.requires.near_enough: un point à portée de course
  actions.tactical_advance:
    label: Déplacement tactique
    note: >-
      Un déplacement complet d'un couvert à un autre couvert de la scène. Le nouveau protège pendant tout le trajet.
  actions.tactical_advance.inputs.shelter: Couvert d'arrivée
  actions.tactical_advance.requires.in_cover: un couvert de départ
  actions.tactical_advance.requires.standing: être debout
  actions.tactical_advance.requires.able: être libre de faire une action complète
  actions.disengage:
    label: Désengagement
    note: >-
      Sort d'un corps à corps par un demi-déplacement, sans subir d'attaque gratuite. Il va toujours assez loin
      pour échapper à l'allonge de tous les ennemis. Par défaut, il éloigne du plus proche.
  actions.disengage.inputs.away_from: Loin de
  actions.disengage.inputs.x: Destination x
  actions.disengage.inputs.y: Destination y
  actions.disengage.requires.in_melee: un ennemi au corps à corps
  actions.disengage.requires.standing: être debout
  actions.disengage.requires.able: être libre de faire une action complète
  actions.disengage.requires.near_enough: un point à portée d'un demi-déplacement, ou juste hors d'atteinte
  actions.flee:
    label: Fuite
    note: Quitte le combat pour de bon. Qui est au corps à corps doit d'abord en sortir.
  actions.flee.requires.legs: être debout sur deux jambes valides
  actions.flee.requires.able: être libre de faire une action complète
  actions.flee.requires.clear_of_melee: aucun ennemi au corps à corps
  actions.jump:
    label: Saut
    note: >-
      Bondit jusqu'à un endroit, par un test d'Agilité dont le meneur fixe la difficulté. Un échec laisse sur
      place.
  actions.jump.inputs.difficulty: Difficulté
  actions.jump.inputs.x: Destination x
  actions.jump.inputs.y: Destination y
  actions.jump.requires.legs: être debout sur deux jambes valides
  actions.jump.requires.able: être libre de faire une action complète
  actions.jump.requires.near_enough: un point à portée d'un déplacement complet
  actions.stand_up:
    label: Se lever
    note: Se remet debout.
  actions.stand_up.requires.down: être à terre
  actions.stand_up.requires.able: être libre d'agir
  actions.mount:
    label: Monter en selle ou en descendre
    note: Monte sur sa monture, ou en descend. Un cavalier va à l'allure de sa monture.
  actions.mount.requires.steed: une monture
  actions.mount.requires.standing: être debout
  actions.mount.requires.able: être libre d'agir
  actions.seek_cover:
    label: Gagner un couvert
    note: Un déplacement ordinaire, jusqu'à la plus proche place libre à l'un des couverts de la scène.
  actions.seek_cover.inputs.shelter: Couvert à gagner
  actions.seek_cover.requires.some_cover: un couvert sur le terrain
  actions.seek_cover.requires.standing: être debout
  actions.seek_cover.requires.able: être libre d'agir

  # other-actions.yaml
  words.task: Tâche
  words.task.reloading: rechargement
  words.task.using_a_skill: utilisation d'une compétence
  words.task.using_a_power: pouvoir psychique
  conditions.delaying:
    label: En attente
    note: Garde une demi-action jusqu'au début de son prochain tour.
  conditions.busy:
    label: Occupé
    note: Au milieu d'une action étendue.
  conditions.hidden:
    label: Caché
    note: Dur à toucher au tir jusqu'à ce que le personnage attaque, se déplace ou perde son couvert.
  sheets.character.aim: Demi-actions passées à viser
  sheets.character.task: Action étendue en cours
  sheets.character.time_left: Demi-actions qu'il y reste
  formulas.time_to_finish: Temps pour finir
  formulas.time_to_finish.inputs.task: Tâche
  formulas.time_to_finish.inputs.worker: Exécutant
  formulas.time_this_turn: Temps passé ce tour
  procedures.work_on:
    label: Action étendue
    note: >-
      Une action plus longue qu'un tour est étendue, et se reprend à chaque tour jusqu'à la fin. Un tour sans elle,
      ou une autre tâche de ce genre, fait perdre le travail accompli.
  procedures.work_on.steps.progress.otherwise.keep_at_it:
    note: Cela dure jusqu'à la fin de ce tour et du suivant.
  procedures.work_on.steps.done: Terminé
  procedures.work_on.steps.progress.otherwise.remaining:
    say: "{worker} n'a pas fini ({task}). Demi-actions restantes : {left}."
  procedures.take_delayed_actions:
    label: Actions retardées
    note: >-
      Après chaque tour, les autres personnages en attente peuvent intervenir. Ceux qui veulent le même moment se le
      disputent par un test opposé d'Agilité. Si personne ne gagne, l'initiative tranche.
  procedures.take_delayed_actions.steps.offers.steps.now:
    ask: Est-ce que {fighter} utilise maintenant sa demi-action retardée ?
  actions.aim:
    label: Viser
    note: >-
      Ajuste sa cible : la prochaine attaque touche plus facilement, si c'est une attaque standard. Deux
      demi-visées en font une complète.
  actions.aim.inputs.time: Demi-actions
  actions.aim.requires.able: être libre d'agir
  actions.aim.steps.steady:
    say: "{actor} ajuste son coup."
  actions.ready:
    label: Dégainer ou ranger
    note: Dégaine une arme et range l'autre. Pour seulement ranger, choisissez les mains nues.
  actions.ready.inputs.weapon: Arme
  actions.ready.requires.able: être libre d'agir
  actions.ready.steps.in_hand:
    say: "{actor} a maintenant pour arme : {weapon}."
  actions.delay:
    label: Retardement
    note: Garde une demi-action pour plus tard, après le tour d'un autre. Elle ne donne pas de seconde attaque.
  actions.delay.requires.not_yet: aucune action déjà retardée
  actions.delay.requires.able: être libre d'agir
  actions.use_skill:
    label: Utiliser une compétence
    note: >-
      Tente quelque chose qui demande un test. Le meneur fixe la difficulté et la durée, et dit ce qu'apporte une
      réussite.
  actions.use_skill.steps.work: Travail
  actions.use_skill.inputs.difficulty: Difficulté
  actions.use_skill.inputs.which: Caractéristique
  actions.use_skill.inputs.time: Demi-actions
  actions.use_skill.requires.some_time: une durée de 0 ou plus
  actions.use_skill.requires.able: être libre d'agir
  actions.psychic_power:
    label: Lancer un pouvoir psychique
    note: >-
      Fait appel à un pouvoir, par un test de Force Mentale. Le meneur fixe la difficulté et la durée, et dit ce
      qu'apporte une réussite.
  actions.psychic_power.inputs.difficulty: Difficulté
  actions.psychic_power.inputs.time: Demi-actions
  actions.psychic_power.requires.some_time: une durée de 0 ou plus
  actions.psychic_power.requires.able: être libre d'agir
  actions.hide:
    label: Se cacher
    note: Se dérobe aux regards derrière un couvert, par un test d'Agilité.
  actions.hide.inputs.difficulty: Difficulté
  actions.hide.requires.in_cover: un couvert où se cacher
  actions.hide.requires.able: être libre de faire une action complète
  actions.first_aid:
    label: Premiers soins
    note: Un test d'Intelligence qui arrête l'hémorragie de quelqu'un à portée de main, ou la sienne.
  actions.first_aid.inputs.patient: Blessé
  actions.first_aid.requires.able: être libre de faire une action complète
  actions.speak:
    label: Parler
    note: Dit à peu près une phrase, par une action gratuite.
  actions.speak.inputs.phrase: Phrase
  actions.speak.requires.able: être libre d'agir
  actions.speak.steps.said:
    say: "{actor} dit : {phrase}"

  # tactics.yaml
  settings.hopeless_shot: En automatique, chance sous laquelle on s'approche au lieu de tirer
  words.tactics: Tactique
  words.tactics.plain:
    label: ordinaire
    note: Utilise la meilleure attaque ordinaire.
  words.tactics.reckless:
    label: téméraire
    note: Attaque à outrance.
  words.tactics.careful:
    label: prudente
    note: Fait des attaques prudentes.
  words.tactics.tricky:
    label: rusée
    note: Feinte, puis frappe.
  words.tactics.subduing:
    label: neutralisation
    note: Tente d'assommer.
  words.tactics.wrestling:
    label: lutte
    note: Saisit l'adversaire.
  words.tactics.covering:
    label: couverture
    note: >-
      Fait des tirs de couverture tant que l'ennemi le plus proche est indemne et libre de bouger, si aucun ami n'est
      dans l'angle.
  words.tactics.watchful:
    label: guet
    note: Reste sur le qui-vive tant que l'ennemi le plus proche doit encore venir au contact.
  words.tactics.cowardly:
    label: lâche
    note: Fuit une fois gravement blessé.
  sheets.character.tactics: Tactique en automatique
  formulas.expects_a_rush: S'attend à un assaut
  formulas.worth_pinning: Vaut un tir de couverture
  formulas.spares_friends: Épargne les amis
  formulas.poor_shot: Tir sans espoir
  formulas.urge_to_close_in: Envie de s'approcher
  formulas.urge_to_run:
    label: Envie de courir
    note: Mieux vaut courir quand marcher ne mettrait pas l'ennemi le plus proche à distance de charge.
  formulas.worth_aiming: Vaut de viser
  formulas.worth_drawing:
    label: Vaut d'être dégainée
    note: >-
      Tout vaut mieux que les mains nues, et une lame vaut mieux qu'une arme vide ou enrayée dès qu'un ennemi est au
      contact. On dégaine une bien meilleure arme quand celle en main blesse à peine, ou quand c'est une arme de tir
      et qu'aucun ennemi n'est près.
  formulas.losing_heart: Perd courage
  settings.feeble_bite: En automatique, dégâts du meilleur coup jusqu'auxquels on cherche une meilleure arme
  formulas.quarry:
    label: Proie
    note: L'ennemi le plus proche, ou le suivant s'il n'y a plus de place autour de lui.
  formulas.next_quarry: Proie suivante
  formulas.may_close_in: A le temps de s'approcher
  formulas.hemmed_in: Déjà encerclé
  formulas.only_the_senseless:
    label: Rien que des inconscients
    note: Les seuls ennemis que le combattant pourrait attaquer d'ici sont inconscients.
  formulas.bite:
    label: Mordant
    note: >-
      À peu près le plus qu'inflige une touche, sans Fureur, à travers la plus mince des armures de corps et de bras
      de l'ennemi.
  formulas.punch:
    label: Efficacité
    note: Une mesure grossière du mal que fait une arme en un round, pour la comparer à une autre.
  formulas.outclasses: Surclasse
  formulas.harmless:
    label: Inoffensif
    note: Seule la Fureur du juste ferait passer l'arme en main à travers l'armure et l'Endurance de cet ennemi.
  formulas.walled_off:
    label: Retranché
    note: >-
      Le couvert de l'ennemi vaut d'être contourné. Un tireur reste pour l'user, sauf si cela doit être trop long.
  formulas.wants_cover:
    label: Cherche un couvert
    note: Un tireur à découvert gagne un couvert proche qu'aucun ennemi ne tient, si le tir y reste correct.
  formulas.worth_reaching: Couvert qui vaut d'être gagné
  formulas.can_get_closer: Peut s'approcher
  formulas.worth_charging: Vaut une charge
  formulas.stun_edge:
    label: Avantage pour assommer
    note: Ce qu'un assommement ajoute à son dé, moins ce que l'ennemi ajoute au sien.
  formulas.urge_to_stun: Envie d'assommer
  formulas.urge_to_grapple:
    label: Envie de saisir
    note: Une saisie fatigue l'ennemi quelle que soit son armure. C'est le dernier recours de qui frappe en vain.
  formulas.better_against: Meilleure contre un ennemi

# Inputs, steps and items that have no label above.
names:
  across: distance sur l'autre axe
  action: action
  advanced: fin de la progression
  advancing: début de la progression
  ahead: pas en avant
  aim_lost: visée perdue
  aim_spent: visée consommée
  all_hit: tous touchés
  allowed: défenses permises
  along: distance sur cet axe
  already_dead: déjà mort
  amount: quantité
  apart: séparation
  approach: approche
  arm_heals: bras guéri
  arm_lost: bras perdu
  arrive: arrivée
  aside: pas de côté
  attack: attaque
  attack_roll: jet d'attaque
  attacker: attaquant
  attacks: attaques
  awake: hémorragie à suivre
  back: pas en arrière
  bearing: direction
  begun: tour commencé
  behind_it: abri derrière ce couvert
  blocked: passage bloqué
  blood: hémorragie
  blood_loss: perte de sang
  blows: coups
  both: les deux lutteurs
  c: personnage
  called_shot: coup ciblé
  candidate: candidat
  captive: captif
  caught: personnages atteints
  chosen: ennemi choisi
  clock: horloge
  collapse: effondrement
  come_round: réveil
  contest: opposition
  cost: coût
  count_again: nouveau décompte
  count_day: un jour de plus
  cover: couvert
  covered: distance parcourue
  critical: critique
  crowded: place occupée
  crush: écrasement
  cut_down: fauché en route
  damage_type: type de dégâts
  days: jours
  daze: assommement
  death: mort
  defender: défenseur
  delayed: actions retardées
  difficulty: difficulté
  disengaging: en se désengageant
  dodged: esquive
  done: fin
  down: chute
  draw: arme dégainée
  drawn: victime tirée
  draws: tirages
  drop_guard: garde baissée
  duck: mise à couvert
  due: échéance
  each_day: chaque jour
  each_in_turn: l'un après l'autre
  each_victim: chaque victime
  efforts: efforts en cours
  end: arrivée
  end_x: x d'arrivée
  end_y: y d'arrivée
  ends: fins de tour
  enough: fin de la recherche
  escape: évasion
  everyone: chacun à son tour
  face: orientation
  fatigue: fatigue
  feint_lost: feinte perdue
  feint_spent: feinte consommée
  fighter: combattant
  finish: conclusion
  finishing_off: coup de grâce
  fire: tir
  foe: ennemi
  foes: ennemis
  found: couvert trouvé
  free_attacks: attaques gratuites
  freed: libération
  from_x: x de départ
  from_y: y de départ
  gap: écart
  get_down: pied à terre
  get_up: mise en selle
  go: déplacement
  goal: but
  going_nowhere: aucun déplacement
  gone: fuite
  grapple_ends: fin de la saisie
  half_action_back: demi-action rendue
  half_actions: demi-actions
  halt: coup d'arrêt
  halted: arrêt
  hard: choc violent
  harm: dégâts
  hit: touche
  hits: touches
  hold: attente
  hold_lost: prise perdue
  holder: lutteur qui tient
  holds: prise établie
  hours: heures
  how: défense
  in_hand: arme en main
  initiative: initiative
  injury: blessure
  interrupted: interruption
  is_held: adversaire saisi
  just_played: dernier à avoir joué
  keep_at_it: tâche poursuivie
  keep_pinned: maintien sous le feu
  kind: type d'attaque
  knocked_down: renversement
  laid_bare: mise à découvert
  land: réception
  last: dernière place
  latecomer: retardataire
  lead: avance
  leave_cover: couvert quitté
  left: temps restant
  leg_heals: jambe guérie
  leg_lost: jambe perdue
  let_go: prise lâchée
  levels: niveaux
  limbs: membres
  limit: limite
  location: localisation
  look_back: recherche en arrière
  lost: défaite
  lull: accalmie
  lurker: embusqué
  mend: guérison
  metres: mètres
  minutes: minutes
  modifier: modificateur
  most: maximum
  moved: touches reportées
  mover: marcheur
  n: nombre
  near_x: x voisin
  near_y: y voisin
  needed: seuil
  nerve: sang-froid
  never_seen: jamais vu
  night: nuit
  no_blow: coup manqué
  no_room: pas de place
  now: maintenant
  nth: rang
  odds: rapport de forces
  off_hand: mauvaise main
  off_hand_blow: coup de la mauvaise main
  offers: propositions
  old_holds: anciennes prises
  on_other: touches sur l'autre cible
  one: premier
  one_more: un jet de plus
  opening: ouverture
  order: ordre
  other: autre
  others: autres
  ours: test du combattant
  over: fin de la prise
  overnight: nuit entière
  overtake: dépassement
  overwatch: tirs de qui-vive
  pace: numéro du pas
  paces: nombre de pas
  parried: parade
  part: partie du corps
  past_fear: fin de la peur
  patient: patient
  phrase: phrase
  piece: couvert
  pin: cloué sur place
  pinning: risque d'être cloué
  place: emplacement
  places: places libres
  points: points
  progress: avancement
  push: poussée
  q: attribut
  queue: file d'attente
  quickest: combattant le plus vif
  race: course de vitesse
  raise_guard: garde levée
  rally: ressaisissement
  rate: rythme
  reaction: réaction
  record: initiative notée
  recover: récupération
  regime: régime
  release: prise relâchée
  remaining: reste à faire
  resting: repos complet
  revived: retour à soi
  rise: debout
  rival: rival
  roll: jet
  roll_off: départage
  roll_offs: jets de départage
  round_ends: fin du round
  rush: ruée
  saddle: selle
  said: paroles
  score: score
  second_weapon: seconde arme
  seen: cachette trahie
  seen_at: mètre où il est vu
  seize: prise
  served: sortie de la file
  set_x: nouveau x
  set_y: nouveau y
  settle: installation
  share: part
  shelter: abri
  shooter: tireur
  shot_at: tir essuyé
  skill: compétence
  sleep: sommeil
  sleeper: dormeur
  slept: minutes de sommeil
  slip: dérobade
  so_far: chemin déjà fait
  span: rounds écoulés
  spent: épuisement
  spot_x: x de la place
  spot_y: y de la place
  sprint: course
  stance: posture
  start: départ
  start_over: décompte repris
  starts: débuts de tour
  state: état
  states: états
  staunch: hémorragie arrêtée
  steady: visée
  step_in: entrée dans le champ
  step_x: pas en x
  step_y: pas en y
  stop_waiting: fin de l'attente
  stow: arme rangée
  strike: frappe
  stun: étourdissement
  surprise: surprise
  surprise_ends: fin de la surprise
  take_shelter: mise à l'abri
  take_x: x retenu
  take_y: y retenu
  target: cible
  task: tâche
  task_dropped: tâche abandonnée
  test: test
  theirs: test du rival
  ties: égalités
  time: durée
  tire: fatigue infligée
  too_late: trop tard
  too_tough: trop endurant
  topple: culbute
  torn_apart: lutteurs séparés
  total: total
  tripped: course interrompue
  turn: tour
  turns: tours
  two_weapons: deux armes
  unhit: pas encore touchés
  unseated: désarçonné
  urge: envie
  usual: dégâts habituels
  values: valeurs
  vanish: disparition
  victim: victime
  w: arme
  was_out: déjà hors de combat
  was_pinned: déjà cloué sur place
  watch: guet
  watch_dropped: guet abandonné
  watch_lost: qui-vive perdu
  watcher: guetteur
  watchers: guetteurs
  way: sens
  weaken: affaiblissement
  weapon: arme
  which: caractéristique
  won: victoire
  work: travail
  worker: exécutant
  wrestler: lutteur
