translation: fr
title: Dark Earth
about: >-
  Le corps à corps de Dark Earth, en version non officielle : des poignées de dés à six faces, des
  mises secrètes, et des blessures qui font mal, saignent et mettent des semaines à guérir. Les
  armes, armures, coups spéciaux et personnages sont inventés.

texts:
  # optional-rules.yaml
  settings.use_pain: La douleur coûte des dés
  settings.use_shock: Les pires blessures peuvent faire tomber
  settings.use_bleeding: Les blessures ouvertes saignent
  settings.use_energy: L'énergie achète des dés
  settings.use_impressing:
    label: On peut impressionner un adversaire
    note: Sinon, personne n'est ébranlé et personne ne panique.
  settings.use_special_moves: Les coups spéciaux sont en jeu

  # dice.yaml
  dice.pool_die:
    label: Dé
    note: >-
      Un 4 ou un 5 vaut une réussite, un 6 en vaut deux. On additionne d'abord tous les bonus et
      malus ; une poignée de 0 dé ou moins ne donne rien.
  dice.pool_die.tallies.successes: Réussites
  formulas.is_fumble:
    label: Est une maladresse
    note: >-
      N'obtenir que des 1 est une maladresse ; ne lancer aucun dé n'en est pas une. Elle ne compte
      que pour stabiliser une blessure.
  procedures.contest: Jet en opposition
  procedures.contest.inputs.one_dice: Ses dés
  procedures.contest.inputs.other_dice: Dés de l'autre
  procedures.contest.inputs.other: Autre
  procedures.contest.steps.one_score: Jet en opposition
  procedures.contest.steps.loser: Perdant
  procedures.contest.steps.winner: Vainqueur
  procedures.contest.steps.other_score:
    label: Jet adverse
    say: "{one} obtient {one_score}, {other} obtient {other_score}."
  procedures.contest.steps.margin: Marge

  # characters.yaml
  settings.highest_trait: Score maximal d'un trait
  settings.base_life: Vie de base, avant les traits
  settings.life_per_resistance: Vie par point de Résistance
  settings.death_depth: La mort survient à autant de fois la vie maximale sous 0
  sheets.character: Personnage
  sheets.character.force: Force
  sheets.character.agilite: Agilité
  sheets.character.resistance: Résistance
  sheets.character.hargne: Hargne
  sheets.character.trempe: Trempe
  sheets.character.prestance: Prestance
  sheets.character.arts_martiaux: Arts martiaux
  sheets.character.survie: Survie
  sheets.character.technique: Technique
  sheets.character.agresser: Agresser
  sheets.character.esquiver: Esquiver
  sheets.character.impressionner: Impressionner
  sheets.character.surmonter: Surmonter
  sheets.character.supporter: Supporter
  sheets.character.regenerer: Régénérer
  sheets.character.premiers_soins: Premiers soins
  sheets.character.corps: Corps
  sheets.character.weapon_skills:
    label: Compétences d'arme
    note: Une compétence par famille d'armes. Sans elle, l'arme est inconnue.
  sheets.character.weapon: Arme
  sheets.character.armour: Armure
  sheets.character.wielded: Arme en main
  sheets.character.worn: Armure portée
  sheets.character.load: Dés perdus à cause du chargement
  sheets.character.survival_gear: Dangers compensés par le matériel de survie
  sheets.character.care_kit: Porte du matériel de soin
  sheets.character.high_ground: Combat en hauteur
  sheets.character.tactic: Tactique habituelle
  sheets.character.wound_levels: Blessures
  sheets.character.wounds: Blessures
  sheets.character.max_life: Vie maximale
  sheets.character.life:
    label: Vie
    note: La vie maximale moins les points de toutes les blessures. Elle peut passer sous 0.
  sheets.character.out:
    label: Hors de combat
    note: On est hors de combat à 0 en vie, ou après avoir quitté les lieux.
  sheets.character.conscious: A sa connaissance
  sheets.character.dead:
    label: Décès
    note: >-
      On peut sauver un blessé tant que sa vie n'est pas descendue sous 0 d'autant que sa vie
      maximale.
  sheets.character.worst_pain:
    label: Douleur de la pire blessure
    note: "Les douleurs ne se cumulent pas : seule la pire compte."
  sheets.character.pain_overcome: Douleur surmontée
  sheets.character.has_fought_pain: A tenté de surmonter la douleur
  sheets.character.pain_penalty:
    label: Douleur
    note: La douleur retire des dés à tous les jets, Résistance comprise.
  sheets.character.treated: Soins reçus cette semaine
  sheets.character.treatment_dice: Dés gagnés grâce aux soins
  sheets.character.max_energy: Énergie maximale
  sheets.character.energy: Énergie
  sheets.character.weapon_skill: Compétence avec l'arme en main
  sheets.character.potential: Potentiel
  sheets.character.foe: Adversaire choisi
  sheets.character.opponents:
    label: Adversaires
    note: L'adversaire choisi par le combattant, et tous ceux qui l'ont choisi.
  sheets.character.crowded_by:
    label: Adversaires au dernier choix
    note: Tenu à jour pendant le choix des adversaires, pour ne pas recompter une foule à chaque fois.
  sheets.character.dropped_weapon: Arme tombée à terre
  sheets.character.impressing: Cible impressionnée pendant cette passe
  sheets.character.impressed_last: Cible impressionnée à la passe précédente
  sheets.character.shaken: Dés perdus par intimidation
  sheets.character.energy_spent: Énergie dépensée pour cette passe
  sheets.character.bid: Dés misés pour l'initiative
  sheets.character.split: Répartition des dés
  sheets.character.ripostes: Ripostes gagnées
  sheets.character.delayed_hits: Coups qui ne comptent pas encore
  sheets.character.dodging: En esquive
  sheets.character.attack_dice:
    label: Dés en attaque
    note: >-
      En dehors d'une passe, on considère que le combattant ne mise rien et répartit ses dés comme à
      son habitude.
  sheets.character.defence_dice: Dés en défense
  sheets.scene: Scène
  sheets.scene.hazards: Dangers du milieu
  sheets.scene.exchanges: Passes déjà jouées
  sheets.scene.striking_now: Combattants dont c'est le tour de frapper

  # equipment.yaml
  words.weapon_family: Famille d'armes
  words.weapon_family.knives: Couteaux
  words.weapon_family.swords: Épées
  words.weapon_family.axes: Haches et masses
  words.weapon_family.polearms: Armes d'hast
  words.weapon_family.chains: Chaînes
  words.weapon_quality: Attribut d'arme
  words.weapon_quality.improvised: Improvisée, ou mains nues
  words.weapon_quality.fine: De bonne facture
  words.weapon_quality.natural: Ne peut pas tomber
  sheets.weapon: Arme
  sheets.weapon.damage: Bonus de dégâts
  sheets.weapon.defence: Dés ajoutés à la parade
  sheets.weapon.family: Famille
  sheets.weapon.tags: Qualités
  sheets.weapon.moves: Coups spéciaux
  checks.character.weapon_has_family:
    label: une arme qui a une famille, pour que les compétences d'arme comptent
    say: "{self} a des compétences d'arme, mais aucune ne compte avec une arme sans famille"
    note: "Écrivez la famille de l'arme : family: swords. Pour des griffes ou un pied de chaise, écrivez tags: [improvised]."
  sheets.armour: Armure
  sheets.armour.dice: Dés que les pièces ajoutent à la Résistance
  sheets.armour.level: Dégâts absorbés par une armure complète
  sheets.armour.encumbrance: Dés perdus par encombrement
  catalog.weapon.bare_hands: Mains nues
  catalog.weapon.iron_pipe: Tuyau de fer
  catalog.weapon.knife: Couteau
  catalog.weapon.machete: Machette
  catalog.weapon.heirloom_sabre: Sabre de famille
  catalog.weapon.hatchet: Hachette
  catalog.weapon.sledgehammer: Masse de forge
  catalog.weapon.staff: Bâton
  catalog.weapon.spear: Lance
  catalog.weapon.weighted_chain: Chaîne lestée
  catalog.armour.no_armour: Sans armure
  catalog.armour.hide_coat: Manteau de peau
  catalog.armour.scrap_plates: Plaques de récupération
  catalog.armour.leather_suit: Tenue de cuir
  catalog.armour.mail_suit: Cotte de mailles
  catalog.armour.iron_harness: Harnois de fer

  # potential.yaml
  settings.fine_weapon_dice: Dés gagnés avec une arme de bonne facture
  settings.high_ground_dice: Dés gagnés en hauteur
  settings.prone_dice: Dés perdus à terre
  settings.extra_opponent_dice: Dés perdus par adversaire au-delà du premier
  settings.encumbrance_limit: Maximum de dés perdus par encombrement
  settings.dice_per_energy: Dés achetés par un point d'énergie
  words.hazard: Danger
  words.hazard.hunger: Faim
  words.hazard.darkness: Obscurité
  words.hazard.storms: Tempêtes
  tables.hostility:
    label: Dés perdus par danger du milieu
    note: >-
      L'Obscur réunit les trois. Le matériel de survie annule les dangers pour lesquels il est
      prévu.
  tables.hostility.inputs.hazard: Milieu
  formulas.energy_allowed:
    label: Énergie disponible pour la passe
    note: En une passe, on peut dépenser au plus le meilleur score entre Hargne et Survie.
  formulas.helpless:
    label: Est sans ressource
    note: Il ne reste aucun potentiel, même en dépensant toute l'énergie permise.
  modifiers.combat_potential: Potentiel de combat
  modifiers.combat_potential.inputs.fighter: Combattant
  modifiers.combat_potential.rows.brawling: Hargne + Agresser
  modifiers.combat_potential.rows.armed:
    label: Arts martiaux + compétence d'arme
    note: Avec une arme inconnue, seuls les Arts martiaux comptent.
  modifiers.combat_potential.rows.fine_weapon: Arme de bonne facture
  modifiers.combat_potential.rows.circumstances: Circonstances
  modifiers.dodge_potential:
    label: Potentiel d'esquive
    note: "L'esquive est aussi un potentiel : les mêmes circonstances s'y appliquent."
  modifiers.dodge_potential.rows.agility: Agilité + Esquiver
  modifiers.dodge_potential.rows.circumstances: Circonstances
  modifiers.dodge_potential.rows.bid: Dés misés pour l'initiative
  modifiers.circumstances: Circonstances
  modifiers.circumstances.rows.energy: Énergie dépensée
  modifiers.circumstances.rows.hostile_place:
    label: Milieu hostile
    note: On perd les dés de chaque danger du lieu, sauf si l'équipement le compense.
  modifiers.circumstances.rows.high_ground: En hauteur
  modifiers.circumstances.rows.prone: À terre
  modifiers.circumstances.rows.encumbrance:
    label: Encombrement
    note: On perd les dés du poids de l'armure et des bagages, jusqu'à une limite.
  modifiers.circumstances.rows.pain: Douleur
  modifiers.circumstances.rows.outnumbered: Plusieurs adversaires
  modifiers.circumstances.rows.impressed: Intimidation

  # exchange.yaml
  settings.exchanges_per_minute: Passes d'armes par minute
  timers.exchange_end: fin de passe
  sheets.split: Répartition
  sheets.split.attack: Dés en attaque
  sheets.split.defence: Dés en défense
  sheets.split.dodges: Esquive
  sheets.split.pain: Douleur au moment de la répartition
  sheets.split.on_the_ground: À terre au moment de la répartition
  sheets.split.lost_with_weapon: Dés perdus depuis avec son arme
  sheets.split.touched: A reçu un coup depuis
  formulas.targets:
    label: Cibles
    note: >-
      Les adversaires du combattant. Avant que les combattants se fassent face, n'importe quel
      ennemi.
  formulas.victims:
    label: Victimes possibles
    note: Les cibles du combattant, puis les ennemis qui gisent sans connaissance.
  formulas.free_to_act:
    label: Peut agir
    note: Ceux qui ont quitté les lieux peuvent de nouveau agir une fois le combat fini.
  formulas.engaged:
    label: Combattants engagés
    note: Tous ceux qui sont en état de combattre et dont l'adversaire l'est aussi.
  formulas.one_of_each_pair:
    label: Un combattant de chaque paire
    note: Les combattants engagés, sans le second de deux qui se sont choisis l'un l'autre.
  procedures.exchange: Passe d'armes
  procedures.exchange.steps.blows:
    label: Coups
    note: La plus forte mise frappe d'abord, puis les autres répliquent dans l'ordre.
  procedures.exchange.steps.splits: Répartitions
  procedures.exchange.steps.bids: Mises
  procedures.exchange.steps.bleeding:
    note: Les passes de cette minute ont déjà été comptées.
  procedures.face_off:
    label: Choisir les adversaires
    note: >-
      On garde le même adversaire jusqu'à ce que l'un des deux soit hors de combat, ou qu'on en
      choisisse un autre.
  procedures.face_off.steps.choices.steps.chosen:
    ask: Quel adversaire choisit {fighter} ?
  procedures.face_off.steps.new_pairs.steps.announce:
    say: "{fighter} fait face à {fighter.foe}."
  procedures.spend_energy: Dépenser de l'énergie
  procedures.spend_energy.steps.points:
    label: Points d'énergie
    ask: Combien d'énergie dépense {fighter} pour gagner des dés ?
  procedures.spend_energy.steps.pay:
    label: Énergie payée
    say: "{fighter} dépense {points} en énergie."
  procedures.spend_energy.steps.boost: Énergie engagée
  procedures.bid_for_initiative:
    label: Miser pour l'initiative
    note: Les dés misés sont pris sur le potentiel. On les compte sans les lancer.
  procedures.bid_for_initiative.steps.bid:
    label: Mise
    ask: Sur {potential}D, combien en mise {fighter} pour frapper d'abord ?
  procedures.bid_for_initiative.steps.declare:
    say: "{fighter} mise {bid}D sur {potential}D."
  procedures.bid_for_initiative.steps.potential: Potentiel
  procedures.split_dice: Répartir les dés, ou esquiver
  procedures.split_dice.steps.dodges:
    label: Esquive
    ask: "{fighter} esquive, en renonçant à attaquer ?"
  procedures.split_dice.steps.attack:
    label: Dés d'attaque
    note: On le demande aussi à qui esquive, sinon la question manquante trahirait l'esquive.
    ask: Sur {left}D, combien en met {fighter} en attaque, sauf esquive ? Le reste va en défense.
  procedures.split_dice.steps.dodge:
    label: Esquive annoncée
    say: "{fighter} esquive avec {max(0, defence)}D."
  procedures.split_dice.steps.fight:
    label: Répartition annoncée
    say: "{fighter} met {attack}D en attaque et {max(0, defence)}D en défense."
  procedures.split_dice.steps.left: Dés restants
  procedures.split_dice.steps.no_attack: Renonce à l'attaque
  procedures.split_dice.steps.defence: Dés de défense
  procedures.strike_together:
    label: Jouer les tours d'une même mise
    note: >-
      À mise égale, tous les coups portent avant qu'aucune blessure ne compte, et aucun n'est une
      riposte.
  procedures.strike_together.steps.same_instant:
    label: Coups simultanés
    say: "Mises égales : {f for f in strikers where not f.out} agissent au même instant."
  procedures.end_exchange: Clore la passe
  procedures.end_exchange.steps.recover_weapon:
    note: Le camp qui reste maître du terrain ramasse ses armes. Les autres abandonnent les leurs.
  procedures.end_exchange.steps.recover_weapon.steps.take:
    say: "{fighter} retrouve son arme."
  actions.change_foe:
    label: Changer d'adversaire
    note: Se tourne vers un autre ennemi pour le combattre.
  actions.change_foe.inputs.target: Adversaire
  actions.change_foe.requires.able: être en état de combattre
  actions.change_foe.requires.staying: rester au combat
  actions.change_foe.steps.face:
    say: "{actor} se tourne vers {target}."

  # impressing.yaml
  formulas.may_impress:
    label: Peut impressionner
    note: >-
      Une tentative par passe, et jamais deux fois de suite sur le même adversaire, même après un
      échec.
  formulas.cowed:
    label: Est terrifié
    note: Le combattant est impressionné, et son potentiel est de 0 ou moins.
  modifiers.impress_pool: Dés pour impressionner
  modifiers.impress_pool.rows.presence: Prestance + Impressionner
  modifiers.impress_pool.rows.pain: Douleur
  modifiers.nerve_pool: Dés contre la peur et le choc
  modifiers.nerve_pool.rows.mettle: Trempe + Surmonter
  modifiers.nerve_pool.rows.pain: Douleur
  actions.impress:
    label: Impressionner
    note: >-
      Tente d'intimider un adversaire avant les coups. La cible perd, pour cette passe, autant de dés que l'écart
      de réussites. Si les deux essaient en même temps, c'est le perdant qui les perd. De plusieurs malus de ce
      genre, seul le pire compte.
  actions.impress.inputs.target: Cible
  actions.impress.requires.in_play: la règle optionnelle pour impressionner
  actions.impress.requires.able: être en état de combattre
  actions.impress.requires.first_try: aucune autre tentative dans cette passe
  actions.impress.requires.staying: rester au combat
  actions.impress.requires.fresh_target: une autre cible qu'à la passe précédente
  actions.impress.steps.try:
    say: "{actor} toise {target}."
  actions.impress.steps.both_try:
    ask: "{target} tente d'impressionner {actor} en même temps ?"
  actions.impress.steps.try_back:
    say: "{target} rend regard pour regard."
  actions.impress.steps.no_effect:
    label: Sans effet
    say: Personne ne recule.
  actions.impress.steps.shake:
    label: Ébranlé
    say: "{loser} perd contenance et joue cette passe à -{loser.shaken}D."
  actions.impress.steps.opposition: Dés adverses
  procedures.check_panic:
    label: Panique
    note: >-
      Un combattant impressionné qui n'a plus de potentiel part par tous les moyens : il rompt le
      combat s'il le peut, sinon il fuit. L'énergie n'écarte la panique que si elle est dépensée.
  procedures.check_panic.inputs.may_spend: De l'énergie peut encore être dépensée
  procedures.rout:
    label: Panique une fois l'énergie dépensée
    note: Les fuyards laissent plus d'adversaires à leurs compagnons, qui peuvent céder à leur tour.
  procedures.check_panic.steps.panic:
    say: "{fighter} cède à la panique."
  procedures.check_panic.steps.holds: Tient bon

  # attacks.yaml
  settings.special_move_skill: Compétence d'arme requise pour un coup spécial
  words.move: Coup
  words.move.plain: coup simple
  words.move.crush: coup écrasant
  words.move.find_the_gap: défaut de la cuirasse
  words.move.trip: fauchage
  words.move.disarm: désarmement
  sheets.riposte: Riposte
  sheets.riposte.against: Contre
  sheets.riposte.dice: Dés en plus
  tables.special_move:
    label: Coups spéciaux
    note: >-
      Ces coups sont inventés. Chaque arme indique ceux qu'elle permet. Le malus se retire des dés
      d'attaque, et le reste s'applique si le coup touche.
  tables.special_move.inputs.move: Coup spécial
  tables.special_move.columns.penalty: Malus
  tables.special_move.columns.damage: Dégâts
  tables.special_move.columns.ignores_armour: Ignore l'armure
  tables.special_move.columns.knocks_down: Fait tomber
  tables.special_move.columns.disarms: Désarme
  formulas.riposte_dice:
    label: Dés de riposte
    note: >-
      La marge de la défense, limitée à l'avance du défenseur en Arts martiaux, et jamais négative.
  formulas.riposte_dice.inputs.margin: Marge
  modifiers.setbacks:
    label: Revers depuis la répartition
    note: Une blessure, une chute ou la perte de son arme compte aussitôt, sur des dés déjà répartis.
  modifiers.setbacks.rows.new_pain:
    label: Nouvelle douleur
    note: On perd un dé par point de douleur gagné depuis la répartition.
  modifiers.setbacks.rows.new_fall: Vient de tomber
  modifiers.setbacks.rows.disarmed:
    label: Vient de perdre son arme
    note: On perd les dés que donnait l'arme, sauf en esquive.
  modifiers.attack_pool: Dés d'attaque
  modifiers.attack_pool.inputs.dice: Dés
  modifiers.attack_pool.inputs.attacker: Attaquant
  modifiers.attack_pool.rows.committed: Dés mis dans l'attaque
  modifiers.attack_pool.rows.riposte:
    label: Riposte
    note: Les dés de plus gagnés en battant l'attaque de cet adversaire.
  modifiers.attack_pool.rows.special_move: Coup spécial
  modifiers.attack_pool.rows.setbacks: Revers depuis la répartition
  modifiers.defence_pool:
    label: Dés de défense
    note: La défense entière est relancée contre chaque adversaire. Sans connaissance, on n'en a pas.
  modifiers.defence_pool.rows.committed: Dés mis en défense ou en esquive
  modifiers.defence_pool.rows.parry:
    label: Défense de l'arme
    note: Elle compte même sans aucun dé en défense, mais jamais dans une esquive.
  modifiers.defence_pool.rows.setbacks: Revers depuis la répartition
  procedures.blow: Un coup d'une attaque
  procedures.blow.steps.may_riposte:
    label: Riposte possible
    note: Seul un défenseur qui a paré et n'a pas encore frappé dans cette passe peut riposter.
  procedures.blow.steps.earn_riposte:
    label: Riposte gagnée
    say: "{defender} voit une ouverture : +{bonus}D pour riposter."
  procedures.blow.steps.touch: Défenseur touché
  procedures.blow.steps.bonus: Dés de riposte
  actions.attack:
    label: Attaque
    note: Porte un coup avec tous les dés d'attaque, contre la défense de la cible.
  actions.attack.inputs.target: Cible
  actions.attack.requires.able: être en état de combattre
  actions.attack.requires.not_dodging: ne pas esquiver dans cette passe
  actions.attack.requires.dice_to_roll: au moins un dé d'attaque
  actions.special_attack:
    label: Coup spécial
    note: Porte un des coups spéciaux de l'arme, qui coûte des dés et a son propre effet.
  actions.special_attack.inputs.target: Cible
  actions.special_attack.inputs.move: Coup
  actions.special_attack.requires.in_play: la règle optionnelle des coups spéciaux
  actions.special_attack.requires.able: être en état de combattre
  actions.special_attack.requires.mastery: la maîtrise de l'arme
  actions.special_attack.requires.not_dodging: ne pas esquiver dans cette passe
  actions.special_attack.requires.dice_to_roll: au moins un dé d'attaque
  actions.double_attack:
    label: Attaque doublée
    note: >-
      Frappe deux fois, sur une ou deux cibles. Les dés d'attaque sont partagés entre deux coups simples. Une
      cible unique partage sa défense ; deux cibles se défendent chacune pleinement. Une riposte va au premier
      coup porté à cet adversaire.
  actions.double_attack.inputs.target: Première cible
  actions.double_attack.inputs.second_target: Seconde cible
  actions.double_attack.requires.able: être en état de combattre
  actions.double_attack.requires.not_dodging: ne pas esquiver dans cette passe
  actions.double_attack.requires.two_dice: au moins deux dés d'attaque
  actions.double_attack.requires.dice_to_roll: au moins un dé restant pour un coup
  actions.double_attack.steps.first_dice:
    ask: Sur {dice}D, combien en met {actor} dans le premier coup ?
  actions.double_attack.steps.held_back:
    ask: Sur {defence}D, combien en garde {target} pour le second coup ?
  actions.pick_up_weapon:
    label: Ramasser son arme
    note: Reprend l'arme tombée, au lieu d'attaquer.
  actions.pick_up_weapon.requires.able: avoir sa connaissance, et être sur les lieux
  actions.pick_up_weapon.requires.not_dodging: ne pas esquiver dans cette passe
  actions.pick_up_weapon.requires.disarmed: une arme tombée à terre
  actions.pick_up_weapon.steps.take:
    say: "{actor} a de nouveau son arme en main."

  # damage.yaml
  sheets.delayed_hit: Coup différé
  sheets.delayed_hit.points: Points
  sheets.delayed_hit.move: Coup
  modifiers.resistance_pool:
    label: Dés pour encaisser un coup
    note: La Résistance et les pièces d'armure ne font qu'un seul jet.
  modifiers.resistance_pool.inputs.armour_counts: Prise en compte de l'armure
  modifiers.resistance_pool.rows.resistance: Résistance
  modifiers.resistance_pool.rows.piece_armour: Pièces d'armure
  modifiers.resistance_pool.rows.pain: Douleur
  procedures.strike:
    label: Frapper
    note: >-
      Lance les deux poignées telles quelles et applique la blessure. En cas d'égalité, le coup
      manque.
  procedures.strike.steps.defence: Défense
  procedures.strike.steps.attack: Attaque
  procedures.strike.steps.miss:
    label: Manqué
    say: "{attacker} manque {defender}, {attack.successes} contre {defence.successes}."
  procedures.strike.steps.hit:
    say: "{attacker} touche {defender}, {attack.successes} contre {defence.successes}."
  procedures.strike.steps.margin: Marge
  procedures.strike.steps.hits: Touche
  procedures.deal_damage: Infliger les dégâts
  procedures.deal_damage.inputs.defender: Défenseur
  procedures.deal_damage.steps.resisted: Résistance aux dégâts
  procedures.deal_damage.steps.might:
    label: Force du coup
    note: L'arme et la Force s'ajoutent en points ; on ne les lance pas en dés.
  procedures.deal_damage.steps.damage: Dégâts
  procedures.deal_damage.steps.armour_counts: L'armure compte
  procedures.deal_damage.steps.absorbed: Dégâts absorbés
  procedures.deal_damage.steps.points: Dégâts nets
  procedures.deal_damage.steps.equal_bids: Mises égales
  procedures.take_hit: Subir un coup
  procedures.take_hit.steps.disarmed.steps.drop:
    say: "{victim} perd son arme."

  # wounds.yaml
  settings.critical_divisor: >-
    Une blessure est critique au-delà de la vie maximale divisée par ce nombre
  settings.points_per_bleed: Points gagnés par une blessure à chaque saignement
  words.wound_severity: Gravité
  words.wound_severity.light: légère
  words.wound_severity.serious: sérieuse
  words.wound_severity.grave: grave
  words.wound_severity.critical: critique
  conditions.prone: À terre
  conditions.rising: Se relève
  sheets.wound: Blessure
  sheets.wound.points: Points
  sheets.wound.stabilised: Stabilisée
  sheets.wound.minutes_open: Minutes depuis le dernier saignement
  tables.severity_by_points: Gravité d'une blessure non critique
  tables.severity_by_points.inputs.points: Points
  tables.wound_effects:
    label: Effets d'une blessure
    note: >-
      Une blessure critique retire autant de dés qu'elle a de points, sans plafond. Une blessure
      dont le délai de saignement est 0 ne saigne pas.
  tables.wound_effects.inputs.level: Gravité
  tables.wound_effects.columns.rank: Niveau
  tables.wound_effects.columns.pain: Douleur
  tables.wound_effects.columns.pain_per_point: Douleur par point
  tables.wound_effects.columns.minutes_to_bleed: Minutes par saignement
  tables.wound_effects.columns.shocks: Choc
  tables.wound_effects.columns.disables: Handicapante
  formulas.severity:
    label: Gravité
    note: >-
      On teste d'abord si la blessure est critique, pour que les gravités ne se chevauchent pas chez
      un personnage frêle.
  formulas.pain:
    label: Douleur d'une blessure
    note: Les dés que retire une blessure, en nombre positif.
  procedures.take_wound:
    label: Subir une blessure
    note: Une blessure a un nombre entier de points, arrondi en dessous. Un mort n'en subit plus.
  procedures.take_wound.steps.unhurt:
    label: Indemne
    say: "{victim} encaisse sans dommage."
  procedures.take_wound.steps.wound:
    say: "{victim} subit une blessure {level} de {whole_points} ; sa vie tombe à {victim.life}."
  procedures.take_wound.steps.killed:
    label: Tué
    say: "{victim} meurt."
  procedures.take_wound.steps.collapse:
    label: S'effondre
    say: "{victim} s'effondre."
  procedures.take_wound.steps.whole_points: Points de blessure
  procedures.take_wound.steps.level: Gravité
  procedures.withstand_shock:
    label: Résister au choc
    note: >-
      Trempe + Surmonter, moins la douleur de la nouvelle blessure, doit atteindre le niveau de la
      blessure ; sinon, c'est la chute.
  procedures.withstand_shock.steps.nerve: Résistance au choc
  procedures.withstand_shock.steps.stands:
    label: Tient bon
    say: "{victim} résiste au choc."
  procedures.withstand_shock.steps.falls:
    say: Le choc est trop fort pour {victim}.
  procedures.fall: Tomber
  procedures.pass_time:
    label: Laisser passer des minutes pour tous
    note: Les blessures ouvertes saignent, et ce qui dure quelques passes prend fin.
  procedures.lie_still: Perdre connaissance
  procedures.sit_out: Laisser s'écouler des passes
  procedures.sit_out.steps.finish:
    note: Une passe dont les dés sont déjà répartis se joue jusqu'au bout.
  procedures.pass_time.inputs.minutes: Minutes
  procedures.pass_time.inputs.exchanges: Passes qui s'écoulent
  procedures.bleed:
    label: Saigner
    note: >-
      Une blessure ouverte grandit point par point : elle peut changer de gravité, et saigne alors
      plus vite. Les minutes comptées au rythme lent ne se dépensent pas au rythme rapide.
  procedures.bleed.steps.bled_out:
    say: "{patient} meurt en perdant tout son sang."
  procedures.bleed.steps.weaker:
    say: "{patient} saigne et perd {lost} ; sa vie tombe à {patient.life}."
  procedures.bleed.steps.collapse:
    say: "{patient} s'effondre."
  actions.overcome_pain:
    label: Surmonter la douleur
    note: >-
      Lutte contre la douleur des blessures. Chaque réussite en Hargne + Supporter annule un dé de douleur jusqu'à
      la prochaine blessure. La douleur pèse aussi sur ce jet, et on n'a qu'un essai après chaque blessure.
  actions.overcome_pain.steps.grit: Surmonter la douleur
  actions.overcome_pain.requires.conscious: avoir sa connaissance
  actions.overcome_pain.requires.first_try: une nouvelle blessure depuis le dernier essai
  actions.overcome_pain.requires.in_pain: une douleur à surmonter
  actions.overcome_pain.steps.relief:
    label: Soulagement
    say: "{actor} obtient {grit} ; la douleur lui coûte désormais {actor.pain_penalty}D."
  actions.overcome_pain.steps.pool: Dés
  actions.get_up:
    label: Se relever
    note: Se remet debout. Cela prend toute la passe, qui se joue encore à terre. Après le combat, c'est immédiat.
  actions.get_up.requires.able: avoir sa connaissance, et être sur les lieux
  actions.get_up.requires.on_the_ground: être à terre, sans se relever déjà
  actions.get_up.requires.staying: rester au combat

  # breaking-off.yaml
  conditions.out_of_reach:
    label: Libre de rompre le combat
    note: S'obtient en esquivant toute une passe sans être touché, et dure toute la suivante.
  conditions.leaving: Sur le départ
  conditions.gone: A quitté le combat
  formulas.disabled:
    label: Est handicapé
    note: Une blessure handicapante est une blessure grave ou critique.
  formulas.has_opening:
    label: A une ouverture
    note: Le combattant vient d'esquiver, ou tous ses adversaires sont à terre ou handicapés.
  actions.break_off:
    label: Rompre le combat
    note: Quitte le combat en bon ordre, sans offrir de coup gratuit aux adversaires.
  actions.break_off.requires.able: un combat à quitter
  actions.break_off.requires.staying: être encore au combat
  actions.break_off.requires.opening: >-
    une esquive réussie, ou des adversaires tous à terre ou handicapés
  actions.flee:
    label: Prendre la fuite
    note: >-
      Quitte le combat en courant. Chaque adversaire qui reste porte un coup gratuit avec tout son potentiel, sans
      opposition.
  actions.flee.requires.able: un combat à quitter
  actions.flee.requires.staying: être encore au combat
  actions.flee.steps.parting_blows.steps.strikes:
    ask: "{opponent} frappe {actor}, qui s'enfuit ?"
  procedures.let_them_go:
    label: Départs
    note: >-
      Tous ceux qui partent le font ensemble, avant les mises. Les autres choisissent de nouveaux
      adversaires.

  # care.yaml
  settings.points_per_six: Points que chaque 6 retire à la blessure stabilisée
  settings.critical_fumble_points: Points qu'une maladresse ajoute à une blessure critique
  settings.dice_per_treatment_success: Dés de guérison par réussite au-delà du seuil
  settings.minutes_in_a_night: Minutes d'une nuit de repos
  formulas.together:
    label: Peuvent se rejoindre
    note: Tant que dure le combat, ceux qui sont partis et ceux qui restent ne peuvent se rejoindre.
  formulas.botched_points:
    label: Points après une maladresse
    note: >-
      Une maladresse porte la blessure au minimum de la gravité suivante. Une blessure critique ne
      fait que grandir.
  modifiers.first_aid_pool: Dés pour stabiliser
  modifiers.first_aid_pool.inputs.healer: Soigneur
  modifiers.first_aid_pool.rows.skill: Survie + Premiers soins, ou Technique + Corps
  modifiers.first_aid_pool.rows.pain: Douleur
  modifiers.treatment_pool: Dés pour soigner
  modifiers.treatment_pool.rows.with_kit: Technique + Corps
  modifiers.treatment_pool.rows.without_kit: Premiers soins ou Corps seul, faute de matériel
  modifiers.treatment_pool.rows.pain: Douleur
  modifiers.healing_pool:
    label: Dés de guérison
    note: >-
      Au repos, on ne lance rien : chaque dé est une réussite, et la douleur n'en retire aucun.
  modifiers.healing_pool.inputs.resting: Repos
  modifiers.healing_pool.rows.constitution: Résistance + Régénérer
  modifiers.healing_pool.rows.treatment: Soins reçus
  modifiers.healing_pool.rows.pain: Douleur
  procedures.mend: Réduire une blessure
  procedures.mend.steps.comes_to:
    say: "{patient} reprend connaissance."
  procedures.rest:
    label: Se reposer
    note: Ce qu'une nuit et une semaine ont en commun. Les blessures ouvertes saignent toujours.
  actions.stabilise:
    label: Stabiliser une blessure
    note: >-
      Arrête le saignement d'une blessure. Les réussites doivent atteindre le niveau de la blessure, de 1 à 4. On
      peut réessayer après un échec. En combat, cela remplace une attaque.
  actions.stabilise.steps.aid: Premiers soins
  actions.stabilise.inputs.patient: Patient
  actions.stabilise.requires.conscious: un soigneur conscient
  actions.stabilise.requires.open_wound: une blessure non stabilisée
  actions.stabilise.requires.not_dodging: ne pas esquiver dans cette passe
  actions.stabilise.requires.within_reach: un patient à portée
  actions.stabilise.steps.chosen:
    ask: Quelle blessure traite {actor}, d'après ses points ?
  actions.stabilise.steps.fumble:
    say: "{actor} commet une maladresse, et la blessure passe à {wound.points}."
  actions.stabilise.steps.worse.steps.killed:
    say: "{patient} meurt."
  actions.stabilise.steps.worse.steps.collapse:
    say: "{patient} s'effondre."
  actions.stabilise.steps.failure:
    say: "La blessure reste ouverte : {aid.successes} sur {threshold} requis."
  actions.stabilise.steps.success:
    say: "{actor} stabilise une blessure de {wound.points} sur {patient}."
  actions.stabilise.steps.relief:
    say: "{patient} regagne {min(wound.points, sixes * points_per_six)} en vie."
  actions.treat:
    label: Soigner
    note: >-
      Soigne un patient, pour aider sa prochaine guérison. Le seuil est la douleur de la pire blessure, surmontée
      ou non. Chaque réussite au-delà donne un dé à la prochaine guérison. On ne soigne un patient qu'une fois
      entre deux guérisons.
  actions.treat.steps.care: Traitement
  actions.treat.inputs.patient: Patient
  actions.treat.requires.conscious: un soigneur conscient
  actions.treat.requires.untreated: un patient pas encore soigné cette semaine
  actions.treat.requires.not_dodging: ne pas esquiver dans cette passe
  actions.treat.requires.within_reach: un patient à portée
  actions.treat.steps.bonus:
    say: >-
      {actor} obtient {care} contre {threshold} : {patient} aura +{patient.treatment_dice}D à la
      prochaine guérison.
  actions.heal:
    label: Guérir pendant une semaine
    note: >-
      Laisse passer une semaine, pour que les blessures se referment. Chaque réussite retire un point à une
      blessure au choix du patient. Nul ne survit à une semaine d'hémorragie : il faut d'abord l'arrêter. Les
      nuits de la semaine rendent l'énergie.
  actions.heal.steps.successes: Guérison
  actions.heal.inputs.resting: Au repos
  actions.heal.requires.alive: être en vie
  actions.heal.requires.not_bleeding: aucune blessure qui saigne encore
  actions.heal.requires.up_and_about: avoir sa connaissance, pour une semaine d'activité
  actions.heal.steps.sharing.steps.share:
    ask: "Il reste {left} à répartir : combien pour la blessure de {wound.points} ?"
  actions.heal.steps.new_week:
    say: "{actor} récupère {successes - left} ; sa vie remonte à {actor.life}."
  actions.sleep:
    label: Dormir une nuit
    note: >-
      L'énergie revient entièrement après une nuit de repos. Une blessure encore ouverte saigne toute
      la nuit, et un mort ne se réveille pas.
  actions.sleep.steps.unconscious:
    say: Au matin, {actor} est toujours sans connaissance.
  actions.sleep.steps.refresh:
    say: "{actor} se réveille avec {actor.energy} en énergie."

  # tactics.yaml
  settings.desperate_dice: Un combattant est aux abois avec autant de dés ou moins
  settings.flight_margin: Avance, en points sur cent, que la fuite doit avoir sur le fait de rester
  words.tactic: Tactique
  words.tactic.cautious: Prudente
  words.tactic.balanced: Équilibrée
  words.tactic.fierce: Féroce
  tables.habits: Habitudes de chaque tactique
  tables.habits.inputs.tactic: Tactique
  tables.habits.columns.energy: Énergie
  tables.habits.columns.bid_percent: Mise, en pour cent
  tables.habits.columns.attack_percent: Attaque, en pour cent
  tables.miss_percent: Chance approximative qu'un coup manque, selon son avance en dés
  tables.miss_percent.inputs.lead: Avance
  formulas.edge:
    label: Avance en dés
    note: L'avance de l'attaque sur la défense, en dés.
  formulas.worth_disarming:
    label: Intérêt à désarmer
    note: >-
      On renonce à un coup pour en faire perdre un à l'ennemi. Cela ne paie que si un coup simple ne
      ferait presque rien, et qu'un ami est là pour en profiter.
  formulas.worth_doubling:
    label: Intérêt à doubler l'attaque
    note: >-
      L'armure et la Résistance comptent contre chaque coup : en porter deux ne paie que si une
      simple touche fait mal.
  formulas.likely_wound:
    label: Blessure probable
    note: Ce que fait d'ordinaire un coup de tant de dés, sans défense en face.
  formulas.best_attack:
    label: Meilleure attaque
    note: Les dés que le combattant mettrait en attaque, avec toute l'énergie permise.
  formulas.harmless:
    label: Est inoffensif
    note: Même avec des 6 partout, l'armure d'aucun adversaire ne serait percée.
  formulas.holds_the_field:
    label: Est maître du terrain
    note: Chaque adversaire s'en va, ou n'a pas plus d'espoir que le combattant et a moins de vie.
  formulas.standing_percent:
    label: Chance de rester debout
    note: La chance de tenir debout après des coups qui font d'ordinaire tant de dégâts.
  formulas.flight_percent:
    label: Chance de s'enfuir
    note: La chance de s'échapper malgré les coups portés au fuyard.
  formulas.dodge_percent:
    label: Chance de tout esquiver
    note: La chance d'esquiver tout le monde pendant une passe, donc de rompre librement.
  formulas.rescue_percent:
    label: Chance d'être secouru
    note: La moitié de la chance de tenir une passe de plus, si un ami affronte l'un des adversaires.
  formulas.worth_fleeing:
    label: Intérêt à fuir
    note: Seulement sans espoir de vaincre, et si la fuite a plus de chances de sauver que de rester.

  # cast.yaml
  catalog.character.caravan_guard: Garde de caravane
  catalog.character.raider: Pillard
  catalog.character.duellist: Duelliste
  catalog.character.bonesetter: Rebouteux
  catalog.character.scavenger: Récupérateur
  catalog.character.warlord: Chef de guerre

  # Lists, sheets and formulas that only the rules themselves read
  formulas.bleeding_wounds: Blessures qui saignent
  formulas.dodges_well: Peut bien esquiver
  formulas.enemies: Ennemis
  formulas.hopeless: Est sans espoir
  formulas.minutes_to_bleed: Minutes entre deux saignements
  formulas.open_wounds: Blessures ouvertes
  formulas.pain_at: Douleur selon la gravité
  formulas.patients: Blessés
  formulas.stopped_by_armour: Est arrêté par l'armure
  formulas.threats: Menaces
  formulas.usual_attack: Attaque habituelle
  formulas.usual_bid: Mise habituelle
  formulas.usual_energy: Énergie habituelle
  formulas.usual_foe: Adversaire habituel
  formulas.usually_dodges: A l'habitude d'esquiver
  formulas.wants_weapon: Cherche son arme
  formulas.worth_breaking_off: Intérêt à rompre le combat
  formulas.worth_tending: Intérêt à soigner
  formulas.worth_trying: Coup qui vaut la peine

# Inputs, steps and items that have no label above.
names:
  already_dead: déjà mort
  announce: annonce
  apply: application
  armed: potentiel avec l'arme
  at_leisure: sans hâte
  at_once: effet immédiat
  attack_dice: dés d'attaque
  attacker: attaquant
  away: départ
  b: mise
  backs_away: repli
  begin: début
  bid: mise
  bled_out: vidé de son sang
  bleeding: saignements
  bleeds: saignement
  bonus: bonus
  both_try: tentative mutuelle
  broken: combattants qui craquent
  c: personnage
  check: vérification
  choices: choix
  choose: choix
  chosen: adversaire choisi
  clash: assaut
  clock: horloge
  close: blessure refermée
  collapse: effondrement
  comes_to: retour à soi
  counts: coup pris en compte
  declare: annonce de la mise
  defence: défense
  defence_dice: dés de défense
  defender: défenseur
  departures: départs
  dice: dés
  dice_back: dés rendus
  disarmed: désarmement
  dodged: esquive réussie
  done: coup réglé
  down: à terre
  drip: écoulement
  drop: arme lâchée
  each_wound: chaque blessure
  efforts: efforts
  empty_hands: mains vides
  everybody: tout le monde
  f: combattant
  face: face-à-face
  faces: faces
  failure: échec
  falls: chute
  fighter: combattant
  fighters: combattants
  finish: fin
  first_blow: premier coup
  first_dice: dés du premier coup
  forget_threat: menace oubliée
  free: combattants libres
  fumble: maladresse
  h: coup
  harm: dégâts
  head_count: décompte des adversaires
  healer: soigneur
  held_back: dés gardés en réserve
  hit: coup porté
  hits: coups reçus
  killed: mort
  knocked_down: renversement
  late_panics: paniques tardives
  leave: départ
  leavers: partants
  left: reste
  level: niveau
  life_before: vie auparavant
  loser: perdant
  lost: vie perdue
  margin: marge
  max_life: vie maximale
  may_fight_pain: douleur à surmonter de nouveau
  minutes: minutes
  most: maximum
  move: coup
  never_wakes: pas de réveil
  new_pace: nouveau rythme
  new_pairs: nouvelles paires
  new_week: nouvelle semaine
  night: nuit
  no_change: aucun changement
  no_escape: pas d'échappatoire
  no_part: hors de la passe
  one: premier
  opening: ouverture
  opponent: adversaire
  other: autre
  p: blessure
  pain_returns: retour de la douleur
  pairing: appariement
  panic: panique
  panics: paniques
  parting_blow: coup sur le fuyard
  parting_blows: coups sur le fuyard
  patient: patient
  points: points
  pool: réserve de dés
  preparations: préparatifs
  r: riposte
  rank: rang
  recount: nouveau décompte
  recover_weapon: arme récupérée
  refresh: énergie retrouvée
  regroup: regroupement
  relief: soulagement
  remember_threat: menace retenue
  resting: repos complet
  rise: relèvement
  risen: relevé
  runs: fuite
  second_blow: second coup
  second_target: seconde cible
  senseless: perte de connaissance
  setback: revers
  share: part
  shared: défense partagée
  sharing: partage
  shock: choc
  shrink: réduction
  sixes: nombre de six
  sizes: tailles des blessures
  sleeper: dormeur
  spend: dépense
  stand: remise sur pied
  stands: debout
  stare: duel de regards
  stays_down: reste à terre
  steady: personne ne craque
  strikers: ceux qui frappent
  strikes: décision de frapper
  success: réussite
  swing: frappe
  take: arme reprise
  taken: plus d'arme au sol
  tally: décompte
  target: cible
  those_left: ceux qui restent
  threshold: seuil
  tidying: remise en ordre
  time: temps
  too_late: trop tard
  try: tentative
  try_back: tentative en retour
  turns: tours
  unconscious: inconscience
  upright: debout
  use_riposte: riposte consommée
  use_time: temps décompté
  use_treatment: soins consommés
  used: dés employés
  values: valeurs
  victim: victime
  w: blessure
  wait: attente
  waits: attente
  was_conscious: conscient auparavant
  waves: vagues de panique
  weaker: affaiblissement
  week: semaine
  wipe_bid: mise effacée
  wipe_energy: dépense d'énergie effacée
  wipe_fear: peur effacée
  wipe_ripostes: ripostes effacées
  wipe_split: répartition effacée
  wipe_threat: menace effacée
  worse: aggravation
  worsen: aggravation
  wound: blessure
  wounds: blessures
