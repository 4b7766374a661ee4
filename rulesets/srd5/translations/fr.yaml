translation: fr
title: Combat de la cinquième édition (SRD 5.1)
about: >-
  Le cœur du combat de la cinquième édition, en version non officielle, abrégée, reformulée et
  traduite. This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by
  Wizards of the Coast LLC and available at
  https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the
  Creative Commons Attribution 4.0 International License available at
  https://creativecommons.org/licenses/by/4.0/legalcode.

texts:
  # optional-rules.yaml
  settings.use_critical_hits:
    label: Les coups peuvent être critiques
    note: Sinon, un 20 touche toujours, pour les dégâts habituels.
  settings.use_opportunity_attacks: Sortir de l'allonge d'un ennemi provoque une attaque d'opportunité
  settings.use_death_saves:
    label: À 0 point de vie, un héros fait des jets contre la mort
    note: Sinon, il meurt à 0, comme un monstre.
  settings.use_massive_damage:
    label: Des dégâts massifs tuent un héros sur le coup
    note: Sinon, un héros a toujours droit aux jets de sauvegarde contre la mort.

  # characters.yaml
  words.ability: Caractéristique
  words.ability.str: Force
  words.ability.dex: Dextérité
  words.ability.con: Constitution
  words.ability.int: Intelligence
  words.ability.wis: Sagesse
  words.ability.cha: Charisme
  words.kind: Genre de créature
  words.kind.hero:
    label: Héros
    note: À 0 point de vie, un héros fait des jets contre la mort. Tous les autres meurent.
  words.creature_size: Taille
  words.creature_size.tiny: Très petite
  words.creature_size.small: Petite
  words.creature_size.medium: Moyenne
  words.creature_size.large: Grande
  words.creature_size.huge: Très grande
  words.creature_size.gargantuan: Gigantesque
  sheets.character: Personnage
  sheets.character.size: Taille
  sheets.character.hit_dice: Dés de vie
  sheets.character.armour_worn: Armure portée
  sheets.character.condition_immunities: Immunités aux états
  sheets.character.mobile: En état de bouger
  sheets.character.weapons: Armes au choix
  sheets.character.other_speeds: Autres vitesses
  sheets.character.strength: Force
  sheets.character.dexterity: Dextérité
  sheets.character.constitution: Constitution
  sheets.character.intelligence: Intelligence
  sheets.character.wisdom: Sagesse
  sheets.character.charisma: Charisme
  sheets.character.proficiency: Bonus de maîtrise
  sheets.character.proficient_saves: Jets de sauvegarde maîtrisés
  sheets.character.tags: Genre
  sheets.character.max_hit_points: Maximum de points de vie
  sheets.character.hit_points: Points de vie
  sheets.character.temporary_hit_points: Points de vie temporaires
  sheets.character.armour_class: Classe d'armure
  sheets.character.resistances: Résistances
  sheets.character.vulnerabilities: Vulnérabilités
  sheets.character.immunities: Immunités
  sheets.character.death_successes: Jets contre la mort réussis
  sheets.character.death_failures: Jets contre la mort ratés
  sheets.character.afflictions: Effets qu'une sauvegarde peut dissiper
  sheets.character.out: Hors de combat
  sheets.character.can_act: En état d'agir
  sheets.character.felled: Hors de combat faute de points de vie
  sheets.character.is_dying: Mourant
  sheets.character.downed:
    label: Inconscient à cause de ses blessures
    note: >-
      Les règles le remplissent. Les soins mettent fin à cette inconscience-là, et à aucune autre.
  sheets.character.slain:
    label: Tué
    note: Mort, ou monstre à 0 point de vie que personne n'a épargné.
  sheets.character.weapon: Arme
  sheets.character.wielded: Arme en main
  sheets.character.attacks: Attaques par action
  sheets.character.spells: Sorts
  sheets.character.spell_slots:
    label: Emplacements de sort restants
    note: Une entrée par emplacement, qui donne son niveau.
  sheets.character.casting_ability: Caractéristique d'incantation
  sheets.character.potions: Potions de soins
  sheets.character.speed: Vitesse, en pieds
  sheets.character.x: Position x (pieds à l'est)
  sheets.character.y: Position y (pieds au nord)
  sheets.character.cover: Abri
  sheets.character.initiative:
    label: Initiative
    note: Laissée à 0, elle est tirée aux dés. Tout autre nombre est conservé.
  sheets.character.initiative_roller: Auteur du jet d'initiative
  sheets.character.in_turn: En train de jouer son tour
  sheets.character.actions: Actions restantes
  sheets.character.extra_attacks: Attaques restantes dans cette action
  sheets.character.reactions: Réactions restantes
  sheets.character.movement: Déplacement restant
  formulas.others:
    label: Autres créatures
    note: Tous les autres êtres en vie, amis ou ennemis.
  formulas.ability_modifier: Modificateur de caractéristique
  formulas.ability_bonus: Bonus de caractéristique

  # equipment.yaml
  words.weapon_property: Propriété d'arme
  words.weapon_property.finesse: Finesse
  words.weapon_property.ranged: À distance
  sheets.weapon: Arme
  sheets.weapon.to_hit:
    label: Bonus au toucher du profil
    note: Avec lui, plus rien ne s'ajoute au jet d'attaque ni aux dégâts.
  sheets.weapon.printed: Tirée d'un profil même à +0
  sheets.weapon.from_stat_block: Tirée d'un profil
  sheets.weapon.printed_average: Dégâts moyens du profil
  sheets.weapon.adds_ability:
    label: La caractéristique s'ajoute à ses dégâts fixes
    note: Indique que le nombre fixe des dégâts n'a pas été copié d'un profil.
  sheets.weapon.usual_range:
    label: Portée habituelle, en pieds
    note: >-
      Le profil d'une nuée donne une allonge de 0. Ici, personne ne partage sa case : elle mord donc
      depuis la case voisine.
  checks.weapon.fixed_damage_counts_once:
    label: to_hit, si ses dégâts sont copiés d'un profil
    say: "{self} inflige {damage} sans avoir de to_hit : le modificateur de caractéristique s'y ajoute donc"
    note: "Pour l'attaque d'un profil, écrivez son bonus : to_hit: +5. Si le modificateur doit bien s'ajouter, écrivez adds_ability: yes."
  checks.weapon.printed_has_no_bonus:
    label: aucun bonus magique en plus de to_hit
    say: "{self} a un to_hit : son bonus de {bonus} n'est donc pas ajouté"
    note: Comptez le bonus dans to_hit et dans les dégâts, puis retirez-le.
  catalog.weapon.zombie_slam: Coup de zombi
  catalog.weapon.hobgoblin_sword: Épée de hobgobelin
  catalog.weapon.hobgoblin_bow: Arc de hobgobelin
  sheets.weapon.damage: Dégâts
  sheets.weapon.damage_type: Type de dégâts
  sheets.weapon.bonus: Bonus magique à l'attaque et aux dégâts
  sheets.weapon.reach: Allonge ou portée normale, en pieds
  sheets.weapon.long_range: Portée longue, en pieds
  sheets.weapon.tags: Propriétés
  sheets.weapon.affliction: Ce qu'un coup peut infliger
  checks.weapon.ranged_has_range:
    label: une portée, pour une arme à distance
    say: "{self} est une arme à distance, mais ne tire pas à plus de {long_range} pieds"
    note: "Écrivez sa portée normale dans reach : reach: 80, et long_range: 320."
  checks.weapon.far_is_ranged:
    label: la propriété ranged, si elle tire loin
    say: "{self} porte à {reach} pieds sans être une arme à distance : elle frappe comme au corps à corps, avec la Force"
    note: "Écrivez tags: [ranged]."
  checks.weapon.long_range_is_longer:
    label: une portée longue au moins égale à la normale
    say: "{self} porte à {reach} pieds, mais sa portée longue l'arrête à {long_range}"
    note: "Écrivez un long_range plus grand, ou omettez-le."
  checks.affliction.inflicts_something:
    label: un état à infliger
    say: "{self} n'inflige aucun état"
    note: "Nommez-en un : inflicts: poisoned."
  catalog.weapon.unarmed_strike: Attaque à mains nues
  catalog.weapon.dagger: Dague
  catalog.weapon.mace: Masse d'armes
  catalog.weapon.scimitar: Cimeterre
  catalog.weapon.shortsword: Épée courte
  catalog.weapon.longsword: Épée longue
  catalog.weapon.greataxe: Hache à deux mains
  catalog.weapon.greatsword: Épée à deux mains
  catalog.weapon.greatclub: Massue
  catalog.weapon.glaive: Coutille
  catalog.weapon.shortbow: Arc court
  catalog.weapon.light_crossbow: Arbalète légère
  catalog.weapon.longbow: Arc long
  catalog.weapon.ghoul_claws: Griffes de goule
  catalog.weapon.venomed_dagger:
    label: Dague empoisonnée
    note: Inventée, comme son venin.

  # rolls.yaml
  formulas.d20_roll:
    label: Jet de d20
    note: >-
      L'avantage garde le meilleur de deux dés, le désavantage le moins bon. Ils s'annulent, quel
      que soit le nombre de sources de chacun.
  modifiers.save_bonus: Bonus au jet de sauvegarde
  modifiers.save_bonus.inputs.creature: Créature
  modifiers.save_bonus.rows.ability: Caractéristique
  modifiers.save_bonus.rows.proficiency: Maîtrise
  modifiers.save_bonus.rows.cover: Abri
  modifiers.save_advantages: Avantage à la sauvegarde
  modifiers.save_advantages.rows.dodging: Esquive
  modifiers.save_disadvantages: Désavantage à la sauvegarde
  modifiers.save_disadvantages.inputs.ability: Caractéristique
  modifiers.save_disadvantages.rows.restrained: Entravé
  modifiers.save_disadvantages.rows.exhausted: Épuisé
  modifiers.check_disadvantages: Désavantage au test de caractéristique
  modifiers.check_disadvantages.rows.poisoned: Empoisonné
  modifiers.check_disadvantages.rows.frightened: Effrayé
  modifiers.check_disadvantages.rows.exhausted: Épuisé
  procedures.saving_throw: Jet de sauvegarde
  procedures.saving_throw.steps.hopeless:
    say: "{creature} ne peut pas bouger et rate sa sauvegarde."
  procedures.saving_throw.steps.natural: Jet de sauvegarde
  procedures.saving_throw.steps.success:
    label: Réussite
    say: "{creature} réussit sa sauvegarde ({ability}), {total} contre {difficulty}."
  procedures.saving_throw.steps.failure:
    label: Échec
    say: "{creature} rate sa sauvegarde ({ability}), {total} contre {difficulty}."
  procedures.saving_throw.steps.total: Total
  procedures.saving_throw.steps.passed: Réussi

  # conditions.yaml
  timers.turn_start: début de tour
  timers.turn_end: fin de tour
  conditions.prone: À terre
  conditions.poisoned: Empoisonné
  conditions.blinded: Aveuglé
  conditions.paralysed: Paralysé
  conditions.unconscious: Inconscient
  conditions.stable: Stabilisé
  conditions.dead: Mort
  conditions.dodging: En esquive
  conditions.disengaged: Désengagé
  conditions.charmed: {label: Charmé, note: Ne peut pas attaquer qui l'a charmé.}
  conditions.deafened: {label: Assourdi, note: N'entend rien. Aucun jet de combat n'en dépend.}
  conditions.exhausted: {label: Épuisé, note: A au moins un niveau d'épuisement.}
  conditions.frightened:
    label: Effrayé
    note: Attaque et fait ses tests avec le désavantage, et n'approche pas de ce qui l'effraie.
  conditions.grappled: {label: Agrippé, note: Sa vitesse est nulle.}
  conditions.incapacitated:
    label: Neutralisé
    note: N'a ni action ni réaction, mais peut se déplacer.
  conditions.invisible:
    label: Invisible
    note: Attaque avec l'avantage, et on l'attaque avec le désavantage.
  conditions.petrified:
    label: Pétrifié
    note: Comme étourdi, avec la résistance à tous les dégâts et l'immunité au poison.
  conditions.restrained:
    label: Entravé
    note: >-
      Sa vitesse est nulle, il a le désavantage à l'attaque et aux sauvegardes de Dextérité, et on
      l'attaque avec l'avantage.
  conditions.stunned:
    label: Étourdi
    note: >-
      Ne peut ni agir ni bouger, rate ses sauvegardes de Force et de Dextérité, et on l'attaque avec
      l'avantage.
  sheets.affliction: Affliction
  sheets.affliction.no_save: Aucune sauvegarde ne l'évite
  catalog.affliction.seizing_grip: Empoignade
  checks.character.not_immune:
    label: aucun état contre lequel il est immunisé
    say: "{self} subit un état malgré son immunité"
    note: Retirez-le de conditions, ou de condition_immunities.
  formulas.incapacitated:
    label: Est neutralisé
    note: Hors d'état d'agir. Ce qu'une règle maison ajoute ici compte comme la paralysie.
  formulas.defenceless:
    label: Est sans défense
    note: Incapable même de bouger ou de parer un coup.
  formulas.at_mercy:
    label: Est à la merci de l'ennemi
    note: Tout coup porté de près est critique.
  procedures.afflict.steps.unaffected:
    say: "{victim} a l'immunité : {affliction.inflicts}."
  procedures.settle.steps.unaffected.steps.shrug:
    say: "{creature} a l'immunité : {state}."
  sheets.character.unsettled:
    label: États à mettre à jour
    note: Indique si settle a quelque chose à faire.
  sheets.affliction.inflicts: État
  sheets.affliction.save: Jet de sauvegarde
  sheets.affliction.difficulty: Degré de difficulté
  sheets.affliction.turns: Durée, en tours
  sheets.affliction.repeats_save: Une sauvegarde à la fin de chaque tour y met fin
  catalog.affliction.ghoul_touch: Toucher de la goule
  catalog.affliction.weak_venom: Venin léger
  catalog.affliction.blinding_dust: Poudre aveuglante
  formulas.sees: Peut voir
  formulas.sees.inputs.other: Autre
  formulas.dodges:
    label: En mesure d'esquiver
    note: L'esquive ne sert à rien à une créature qui ne peut pas agir ou dont la vitesse est nulle.
  procedures.afflict: Sauvegarder, ou subir un état
  procedures.afflict.steps.outdone:
    note: >-
      Un état ne donne qu'une sauvegarde par tour, la plus dure, même s'il a été infligé plusieurs
      fois.
  procedures.afflict.steps.suffer:
    note: Un tour déjà entamé ne compte pas.
  procedures.afflict.steps.resisted: Résiste
  procedures.shake_off: Refaire la sauvegarde en fin de tour
  procedures.settle_all: Mettre tout le monde à jour
  procedures.settle:
    label: Mettre les états à jour
    note: >-
      Tire les conséquences de ce qu'une rencontre ou une correction a fixé : au-dessus de 0 point de
      vie on se réveille, à 0 on s'effondre ou on meurt, et qui est inconscient tombe à terre.

  # turns.yaml
  formulas.action_cost:
    label: Coût d'une action
    note: Une fois le combat terminé, on ne compte plus les actions.
  formulas.same_group:
    label: Même groupe
    note: >-
      Des monstres identiques qui partent du même endroit, comme ceux que crée count, partagent un
      jet d'initiative.
  modifiers.initiative_bonus: Bonus d'initiative
  modifiers.initiative_bonus.rows.dexterity: Dextérité
  procedures.roll_initiative: Lancer l'initiative
  procedures.roll_initiative.steps.everybody.steps.kept:
    say: "{creature} a {creature.initiative} en initiative."
  procedures.roll_initiative.steps.everybody.steps.rolls: Jet
  procedures.roll_initiative.steps.everybody.steps.written: Initiative écrite
  procedures.roll_initiative.steps.everybody.steps.share:
    say: "{creature} a {creature.initiative} en initiative, avec {leader}."
  procedures.roll_initiative.steps.everybody.steps.place:
    label: Initiative
    say: "{creature} a {creature.initiative} en initiative."
  procedures.play_round: Round
  procedures.play_round.steps.in_order:
    note: Les égalités vont à la meilleure Dextérité, puis au premier de la liste.
  procedures.play_round.steps.turns.steps.empty_turn:
    note: Les durées comptées sur les tours d'un mort s'écoulent quand même.
  procedures.take_turn: Tour
  actions.dodge:
    label: Esquiver
    note: >-
      Jusqu'au prochain tour, les attaques subies ont le désavantage et les sauvegardes de Dextérité
      l'avantage.
  actions.dodge.requires.able: être en état d'agir
  actions.dodge.cost.actions: une action

  # movement.yaml
  settings.close_distance: Distance, en pieds, à laquelle deux créatures sont côte à côte
  settings.crawl_cost: Déplacement que coûte un pied quand on est à terre
  formulas.movement_left:
    label: Déplacement restant
    note: Une fois le combat terminé, chaque déplacement peut être complet.
  procedures.walk:
    label: Marcher
    note: Seules les deux extrémités d'un déplacement comptent, et l'on peut traverser les autres.
  procedures.walk.steps.rooted:
    say: "{mover} ne peut pas bouger."
  procedures.walk.steps.too_afraid:
    say: "{mover} n'ose pas s'approcher de {mover.feared}."
  actions.advance.requires.daring: un chemin qui ne rapproche pas de ce qui effraie
  actions.move.requires.daring: un chemin qui ne rapproche pas de ce qui effraie
  procedures.walk.steps.north:
    say: "{mover} se déplace de {feet} pieds, jusqu'en ({x} ; {y})."
  procedures.walk.steps.in_view:
    say: "{mover} a quitté son abri."
  procedures.walk.steps.feet: Pieds parcourus
  procedures.opportunity_attack: Attaque d'opportunité
  procedures.opportunity_attack.steps.takes_it:
    ask: "{attacker} utilise sa réaction pour frapper {mover} ?"
  procedures.opportunity_attack.steps.react:
    say: "{attacker} frappe au moment où {mover} s'éloigne."
  actions.advance:
    label: S'approcher
    note: Avance droit sur un ennemi, et s'arrête sur une place libre, à portée de l'arme.
  actions.advance.inputs.target: Vers
  actions.advance.requires.can_move: un reste de déplacement
  actions.advance.requires.able: être en état de bouger
  actions.advance.requires.room: une place libre plus proche
  actions.move:
    label: Se déplacer
    note: >-
      Marche jusqu'à un endroit, en dépensant du déplacement. x et y sont cet endroit, et non la distance à
      parcourir.
  actions.move.inputs.x: Destination x
  actions.move.inputs.y: Destination y
  actions.move.requires.can_move: un reste de déplacement
  actions.move.requires.able: être en état de bouger
  actions.move.requires.room: une place où il n'y a personne
  actions.dash:
    label: Foncer
    note: Ajoute la vitesse de la créature à son déplacement de ce tour.
  actions.dash.requires.able: être en état d'agir
  actions.dash.cost.actions: une action
  actions.dash.steps.hurry:
    say: "{actor} dispose de {actor.movement} pieds."
  actions.disengage:
    label: Se désengager
    note: Se déplacer ne provoque plus d'attaque d'opportunité jusqu'à la fin du tour.
  actions.disengage.requires.able: être en état d'agir
  actions.disengage.cost.actions: une action
  actions.stand_up:
    label: Se relever
    note: Se remet debout, pour la moitié de sa vitesse.
  actions.stand_up.requires.lying_down: être à terre
  actions.stand_up.requires.able: être en état de bouger
  actions.stand_up.requires.has_speed: une vitesse supérieure à 0
  actions.stand_up.cost.movement: la moitié du déplacement d'un tour

  # attacks.yaml
  settings.critical_face: Plus petite face qui donne un coup critique
  settings.miss_face: Plus grande face qui manque toujours
  words.cover: Abri
  words.cover.in_the_open: À découvert
  words.cover.half_cover: Abri partiel
  words.cover.three_quarters_cover: Abri important
  tables.cover_bonus: Bonus d'abri
  tables.cover_bonus.inputs.cover: Abri
  formulas.weapon_ability_bonus:
    label: Bonus de caractéristique de l'arme
    note: >-
      La Force au corps à corps, la Dextérité à distance, et la meilleure des deux avec la finesse.
  modifiers.attack_bonus: Bonus d'attaque
  modifiers.attack_bonus.inputs.attacker: Attaquant
  modifiers.attack_bonus.rows.ability: Caractéristique
  modifiers.attack_bonus.rows.proficiency: Maîtrise
  modifiers.attack_bonus.rows.magic: Arme magique
  modifiers.damage_bonus: Bonus de dégâts
  modifiers.damage_bonus.rows.ability: Caractéristique
  modifiers.damage_bonus.rows.magic: Arme magique
  modifiers.armour_class_of: Classe d'armure à atteindre
  modifiers.armour_class_of.rows.armour: Classe d'armure
  modifiers.armour_class_of.rows.cover: Abri
  modifiers.advantages: Avantage à l'attaque
  modifiers.advantages.rows.target_prone: La cible est à terre et toute proche
  modifiers.advantages.rows.target_blinded: La cible est aveuglée
  modifiers.advantages.rows.target_helpless: La cible est paralysée, pétrifiée, étourdie ou inconsciente
  modifiers.disadvantages: Désavantage à l'attaque
  modifiers.disadvantages.rows.prone: À terre
  modifiers.disadvantages.rows.poisoned: Empoisonné
  modifiers.disadvantages.rows.blinded: Aveuglé
  modifiers.disadvantages.rows.target_prone: La cible est à terre et éloignée
  modifiers.disadvantages.rows.target_dodging: La cible esquive
  modifiers.disadvantages.rows.long_range: Portée longue
  modifiers.disadvantages.rows.crowded: Tir avec un ennemi tout proche
  modifiers.attack_bonus.rows.printed: Selon le profil
  modifiers.advantages.rows.target_restrained: La cible est entravée
  modifiers.advantages.rows.invisible: Invisible
  modifiers.disadvantages.rows.restrained: Entravé
  modifiers.disadvantages.rows.frightened: Effrayé
  modifiers.disadvantages.rows.exhausted: Épuisé
  modifiers.disadvantages.rows.target_invisible: La cible est invisible
  actions.attack.requires.not_charmed: une cible autre que l'auteur du charme
  procedures.weapon_attack: Une attaque avec une arme
  procedures.weapon_attack.steps.unable:
    say: "{attacker} ne peut pas agir."
  procedures.weapon_attack.steps.too_late:
    say: "{target} a déjà succombé."
  procedures.weapon_attack.steps.miss:
    label: Manqué
    say: "{attacker} manque {target}, {total} contre {needed}."
  procedures.weapon_attack.steps.hit:
    label: Touché
    say: "{attacker} touche {target}, {total} contre {needed}."
  procedures.weapon_attack.steps.critical:
    label: Coup critique
    note: Tout coup porté de près à une cible paralysée ou inconsciente est lui aussi critique.
  fight.map: pieds
  procedures.weapon_attack.steps.natural: Jet d'attaque
  procedures.weapon_attack.steps.rolled: Dégâts
  procedures.weapon_attack.steps.critical_dice:
    label: Dégâts critiques
    note: Un coup critique lance les dés deux fois. Les bonus fixes ne comptent qu'une fois.
    say: Coup critique !
  procedures.weapon_attack.steps.total: Total
  procedures.weapon_attack.steps.hits: Touche
  procedures.weapon_attack.steps.damage: Dégâts totaux
  actions.attack:
    label: Attaquer
    note: >-
      Frappe ou tire avec l'arme en main. La première attaque coûte l'action. Les suivantes peuvent venir après un
      déplacement.
  actions.attack.inputs.target: Cible
  actions.attack.requires.able: être en état d'agir
  actions.attack.requires.has_attack: une action, ou une attaque supplémentaire
  actions.attack.requires.in_range: une cible à portée

  # damage.yaml
  settings.death_save_difficulty: Résultat requis au jet contre la mort
  settings.successes_to_stabilise: Jets contre la mort à réussir pour se stabiliser
  settings.failures_to_die: Jets contre la mort à rater pour mourir
  settings.first_aid_difficulty: Difficulté des premiers soins
  settings.potion_healing: Points de vie rendus par une potion de soins
  words.damage_type: Type de dégâts
  words.damage_type.acid: acide
  words.damage_type.bludgeoning: contondant
  words.damage_type.cold: froid
  words.damage_type.fire: feu
  words.damage_type.force: force
  words.damage_type.lightning: foudre
  words.damage_type.necrotic: nécrotique
  words.damage_type.piercing: perforant
  words.damage_type.poison: poison
  words.damage_type.psychic: psychique
  words.damage_type.radiant: radiant
  words.damage_type.slashing: tranchant
  words.damage_type.thunder: tonnerre
  procedures.take_damage: Subir des dégâts
  procedures.take_damage.steps.unhurt:
    say: "{target} ne subit aucun dégât."
  procedures.take_damage.steps.hurt:
    label: Points de vie perdus
    say: "{target} subit {taken} de dégâts ({damage_type}) et passe à {target.hit_points} PV."
  procedures.take_damage.steps.outright:
    label: Tué sur le coup
    note: >-
      Un héros meurt sur le coup si les dégâts qui restent à 0 atteignent son maximum de points de
      vie.
  procedures.take_damage.steps.massive:
    say: "Les dégâts sont tels que {target} meurt sur le coup."
  procedures.take_damage.steps.after_resistance: Après résistance
  procedures.take_damage.steps.after_vulnerability: Après vulnérabilité
  procedures.take_damage.steps.taken: Dégâts subis
  procedures.take_damage.steps.excess: Dégâts en excès
  procedures.take_damage.steps.still_up: Tient encore debout
  procedures.take_damage.steps.drops: Tombe
  procedures.death_save:
    label: Jet contre la mort
    note: Un 20 ramène le héros à 1 point de vie, et un 1 compte pour deux échecs.
  procedures.death_save.steps.no_need:
    say: "{dying} n'est pas à l'agonie, et ne fait pas de jet contre la mort."
  procedures.death_save.steps.natural:
    label: Jet contre la mort
    say: "{dying} fait {natural} à son jet contre la mort."
  procedures.fail_death_saves: Rater des jets contre la mort
  procedures.fail_death_saves.steps.tally:
    say: "{dying} en est à {dying.death_failures} sur {failures_to_die} échecs contre la mort."
  procedures.die: Mourir
  procedures.become_stable: Se stabiliser
  procedures.regain: Regagner des points de vie
  procedures.regain.steps.heal:
    say: "{patient} remonte à {patient.hit_points} PV sur {patient.max_hit_points}."
  actions.use_potion:
    label: Boire ou donner une potion
    note: Dépense une potion pour rendre des points de vie, à soi-même ou à quelqu'un à portée de main.
  actions.use_potion.inputs.patient: Pour
  actions.use_potion.requires.able: être en état d'agir
  actions.use_potion.cost.potions: une potion
  actions.use_potion.cost.actions: une action
  actions.first_aid:
    label: Premiers soins
    note: Un test de Sagesse qui stabilise une créature mourante.
  actions.first_aid.inputs.patient: Pour
  actions.first_aid.requires.able: être en état d'agir
  actions.first_aid.cost.actions: une action
  actions.first_aid.steps.natural: Test de Médecine
  actions.first_aid.steps.total:
    say: "{actor} fait {total} contre {first_aid_difficulty}."

  # spells.yaml
  settings.base_spell_difficulty: DD de sauvegarde des sorts, avant les bonus
  sheets.spell: Sort
  sheets.spell.level: Niveau
  sheets.spell.range: Portée, en pieds
  sheets.spell.radius: Rayon, en pieds
  sheets.spell.save: Jet de sauvegarde
  sheets.spell.damage: Dégâts
  sheets.spell.damage_per_level: Dégâts en plus par niveau d'emplacement supérieur
  sheets.spell.damage_type: Type de dégâts
  catalog.spell.fireball: Boule de feu
  catalog.spell.shatter: Fracassement
  formulas.caught_in:
    label: Créatures dans la zone
    note: Tous les êtres en vie dans la sphère, amis et lanceur compris.
  procedures.blast: Un sort éclate en un point
  procedures.blast.steps.unable:
    say: "{caster} ne peut pas agir."
  procedures.blast.steps.damage:
    label: Dégâts
    say: "{spell} éclate et fait {damage} de dégâts."
  procedures.blast.steps.rolled: Dégâts
  procedures.blast.steps.victims.steps.share: Dégâts reçus
  actions.cast:
    label: Lancer un sort
    note: >-
      Dépense un emplacement pour un sort qui blesse tout le monde dans une sphère. La sphère est centrée sur une
      créature. Pour tout autre point, lancer la procédure « Un sort éclate en un point ».
  actions.cast.inputs.spell: Sort
  actions.cast.inputs.target: Centré sur
  actions.cast.requires.able: être en état d'agir
  actions.cast.requires.caster: un emplacement de sort
  actions.cast.requires.high_enough: un emplacement du niveau du sort ou plus
  actions.cast.requires.in_range: une cible à portée
  actions.cast.requires.not_charmed: une sphère qui épargne l'auteur du charme
  actions.cast.cost.actions: une action
  actions.cast.steps.chosen:
    ask: Quel niveau d'emplacement utilise {actor} ?

  # space.yaml
  settings.space: Largeur de l'espace d'une créature, en pieds
  settings.sidesteps:
    label: Écarts vers les places essayées quand l'une est prise
    note: Les 25 cases d'un carré de cinq cases de côté.
  formulas.squeezed:
    label: Est à l'étroit
    note: Si personne n'a de position, il n'y a pas de carte et chacun a sa place.
  formulas.one_a_spot:
    label: Une créature par case
    note: >-
      Parmi des créatures rangées par position, la première de chaque place. Une grande bataille
      reste ainsi rapide.
  formulas.free_spots_near:
    label: Cases libres voisines
    note: Les cases libres autour d'un point que le déplacement restant permet d'atteindre.
  formulas.spot_toward:
    label: Case d'approche
    note: >-
      Là où l'approche se termine : droit devant si la place est libre, sinon sur la meilleure case
      voisine. Vide si aucune ne rapproche de la cible.
  formulas.in_line:
    label: Alignement sur la grille
    note: >-
      Ramène une coordonnée à un nombre entier de cases d'une autre, pour que huit tiennent autour
      d'un ennemi.
  formulas.worth_closing_in:
    label: Ennemis à approcher
    note: Dans une foule, on ne cherche un chemin que vers les trois ennemis les plus proches.
  actions.step_aside:
    label: S'écarter
    note: >-
      Quitte une place partagée, comme celle où count met tout un groupe, en restant si possible à
      portée de l'ennemi le plus proche.
  actions.step_aside.requires.squeezed: être dans l'espace d'un autre
  actions.step_aside.requires.able: être en état de bouger
  actions.step_aside.requires.room: une place libre à proximité

  # time.yaml
  settings.rounds_a_minute: Rounds par minute
  settings.hours_to_wake: Heures avant qu'une créature stabilisée regagne 1 point de vie
  settings.most_rounds_rolled: Rounds d'une longue attente où l'on lance les sauvegardes
  sheets.character.minutes_to_wake:
    label: Minutes avant le réveil
    note: Les règles les tirent la première fois que le temps passe pour une créature stabilisée.
  procedures.pass_time:
    label: Laisser passer le temps
    note: >-
      Fait tout ce que feraient autant de rounds : jets contre la mort, nouvelles sauvegardes et fin
      des états. Après quelques heures, les créatures stabilisées se réveillent.
  procedures.pass_time.inputs.minutes: Minutes
  procedures.pass_time.steps.resting.steps.how_long: Heures avant le réveil

  # cast.yaml
  catalog.character.fighter: Guerrier de niveau 5
  catalog.character.wizard: Magicien de niveau 5
  catalog.character.archer: Archer de niveau 3
  catalog.character.goblin: Gobelin
  catalog.character.orc: Orc
  catalog.character.skeleton: Squelette
  catalog.character.ghoul: Goule
  catalog.character.ogre: Ogre
  catalog.character.zombie: Zombi
  catalog.character.hobgoblin: Hobgobelin

  # hindrances.yaml
  sheets.character.exhaustion:
    label: Niveaux d'épuisement
    note: >-
      Ils se cumulent. 1 : désavantage aux tests. 2 : vitesse divisée par deux. 3 : désavantage aux
      attaques et aux sauvegardes. 4 : maximum de points de vie divisé par deux. 5 : vitesse nulle.
      6 : mort.
  sheets.character.weariness: Épuisement qui compte
  sheets.character.pace: Vitesse actuelle, en pieds
  sheets.character.charmer: Charmé par
  sheets.character.feared: Effrayé par
  sheets.character.grappler: Agrippé par
  sheets.character.escape_difficulty: Difficulté pour se libérer
  formulas.afraid:
    label: Est gêné par la peur
    note: La peur gêne tant que sa source est en vue et en lice, ou si aucune source n'est nommée.
  formulas.hold_is_broken:
    label: Prise rompue
    note: On lâche prise quand on ne peut plus agir, ou quand on est hors d'allonge.
  procedures.exhaust: Gagner de l'épuisement
  procedures.exhaust.steps.tire:
    say: "{creature} en est au niveau {creature.exhaustion} d'épuisement."
  procedures.bind_to_source:
    label: Retenir qui a infligé un état
    note: Le premier compte, tant que l'état dure.
  procedures.forget_charmer: Un charme prend fin
  procedures.forget_fear: Une peur prend fin
  procedures.forget_grappler: Une prise prend fin
  actions.escape:
    label: Se libérer
    note: Un test de Force ou de Dextérité, la meilleure des deux, libère qui est agrippé ou entravé.
  actions.escape.requires.held: être agrippé ou entravé
  actions.escape.requires.able: être en état d'agir
  actions.escape.cost.actions: une action
  actions.escape.steps.natural: Test pour se libérer
  actions.escape.steps.total:
    say: "{actor} fait {total} contre {actor.escape_difficulty}."

  # choice-of-weapon.yaml
  formulas.blow_worth:
    label: Valeur d'un coup
    note: À peu près ce que vaut une attaque, soit les dégâts moyens fois les faces qui touchent.
  formulas.opening:
    label: Occasion de se servir d'une arme
    note: En pourcentage, à quel point une arme peut servir pendant ce tour.
  actions.switch_weapon:
    label: Changer d'arme
    note: Prend une autre arme. Cela ne coûte rien, et peut se faire entre deux attaques.
  actions.switch_weapon.inputs.weapon: Arme
  actions.switch_weapon.requires.has_choice: une autre arme
  actions.switch_weapon.requires.able: être en état d'agir
  actions.switch_weapon.steps.take:
    say: "{actor} change d'arme : {weapon}."

  # Lists, sheets and formulas that only the rules themselves read
  formulas.can_stop_at: Peut s'arrêter là
  formulas.charmed_by: Est sous le charme
  formulas.distance: Distance
  formulas.distance_to: Distance à un point
  formulas.enemies: Ennemis
  formulas.feet_left: Pieds encore franchissables
  formulas.half_health: Moitié des points de vie
  formulas.has_saves_to_make: A des sauvegardes à faire
  formulas.immune: Est immunisé
  formulas.is_free: Case libre
  formulas.limp: Est inerte
  formulas.nearest_enemy: Ennemi le plus proche
  formulas.nears_its_fear: S'approche de ce qui l'effraie
  formulas.none_in_reach: Personne à portée
  formulas.reeling: Est hébété
  formulas.side_by_side: Côte à côte
  formulas.slots_for: Emplacements utilisables
  formulas.spell_difficulty: Difficulté des sorts
  formulas.weapon_worth: Valeur d'une arme

# Inputs, steps and items that have no label above.
names:
  a: affliction
  ability: caractéristique
  able: en mesure de réagir
  added: bonus aux dégâts
  advantages: avantages
  affliction: affliction
  after_effect: effet secondaire
  aim: bonus d'attaque
  amount: quantité
  as_written: états de départ
  attacker: attaquant
  begin: début
  burst: explosion
  c: créature
  calm: accalmie
  careful: prudence
  caster: lanceur
  chance: occasion
  charm: charme
  choose: choix
  chosen: niveau choisi
  comes_round: retour à soi
  consequences: conséquences
  coordinate: coordonnée
  corrected: mise à jour
  corrections: mises à jour
  creature: créature
  critical: critique
  crowd: foule
  cushioned: dégâts amortis
  damage_type: type de dégâts
  death: mort
  dies: décès
  difficulty: difficulté
  disadvantages: désavantages
  done: fin
  down: à terre
  drain: plus de points de vie
  drained: forces diminuées
  drink: potion bue
  drops: effondrement
  dying: mourant
  each: chaque affliction
  earlier: affliction antérieure
  east: nouveau x
  empty_turn: tour à vide
  enemy: ennemi
  everybody: tout le monde
  extra: supplément
  failure: échec
  failures: échecs
  faint: évanouissement
  fall: chute
  fear: peur
  feet: pieds
  finish: fin
  foe: ennemi
  forget: oubli
  free: libération
  gain: attaques gagnées
  get_going: déplacement retrouvé
  go: déplacement
  grip: prise
  guard: garde
  guard_drops: garde baissée
  harm: blessure
  heal: soins
  held: captif
  higher_levels: niveaux supérieurs
  hold: prise
  hopeless: échec automatique
  hurry: hâte
  in_order: ordre de jeu
  in_view: à découvert
  kept: initiative conservée
  killed: mort
  leader: meneur
  left: rounds restants
  left_behind: ennemis quittés
  let_go: prise lâchée
  level: niveau
  levels: niveaux
  massive: dégâts massifs
  minutes: minutes
  mover: marcheur
  n: nombre
  nearest: ennemis les plus proches
  needed: seuil
  new_action: nouvelle action
  new_movement: nouveau déplacement
  new_reaction: nouvelle réaction
  new_wait: nouvelle attente
  no_more_attacks: attaques perdues
  no_need: jet inutile
  no_use: sans effet
  north: nouveau y
  one: premier
  one_less: un round de moins
  other: autre
  other_ends: autres fins de tour
  other_starts: autres débuts de tour
  outdone: affliction supplantée
  over: tour terminé
  past_help: au-delà des soins
  patient: patient
  pay: paiement
  provoke: attaques provoquées
  pulls_through: tiré d'affaire
  rallies: sursaut
  react: réaction
  recover: rétablissement
  remember: sauvegarde à refaire
  resting: repos
  rise: debout
  roller: lanceur d'initiative
  rooted: immobilité
  rounds: rounds
  s: case
  save: sauvegarde
  saved: sauvé
  saves: sauvegardes
  score: valeur
  settle: stabilisation
  share: initiative partagée
  shrug: état ignoré
  slip: prise rompue
  slips_away: agonie
  slot: emplacement
  slots: emplacements
  source: source
  spell: sort
  spend: dépense
  spot: case
  state: état
  step: pas
  stopped: arrêt
  stow: arme rangée
  success: réussite
  suffer: état subi
  swing: frappe
  take: arme prise
  take_action: action dépensée
  taken: place prise
  takes_it: occasion saisie
  tally: décompte
  target: cible
  tire: fatigue
  too_afraid: trop effrayé
  too_late: trop tard
  topple: chute
  total: total
  turn: tour
  turns: tours
  unable: incapable d'agir
  unaffected: sans effet
  under_way: tour en cours
  unhurt: indemne
  unsettle: stabilité perdue
  untangle: entraves défaites
  up: rétabli
  update: mise à jour
  use_attack: attaque dépensée
  use_cushion: points temporaires perdus
  values: valeurs
  victim: victime
  victims: victimes
  w: arme
  wait: attente
  wake: réveil
  wakes: réveil
  was_down: déjà à terre
  watcher: observateur
  weapon: arme
  wipe_failures: échecs effacés
  wipe_successes: réussites effacées
  worn_down: épuisement
