house_rule: Card initiative
about: >-
  Everybody is dealt a card each round, and the highest goes first. A joker gives +2 to hit and to damage,
  and the deck is reshuffled after its round.
extends: srd5/playing-cards

add:
  sheets.character.action_card: {label: Card, type: card, shown: yes, lasts: fight}
  sheets.character.has_joker: {value: action_card is not none and action_card.is_joker}
  tables.suit_order:
    note: Between cards of one rank.
    inputs: {suit: suit}
    rows: {spades: 3, hearts: 2, diamonds: 1, clubs: 0}
  modifiers.attack_bonus.rows.joker: {label: Joker, when: attacker.has_joker, value: 2}
  modifiers.damage_bonus.rows.joker: {label: Joker, when: attacker.has_joker, value: 2}

  procedures.deal_initiative:
    label: Deal initiative
    steps:
      - players: c for c in characters where c is not dead
      - fresh_deck:
          when: any(c.is_joker for c in scene.discards) or count(scene.deck) < count(players)
          do: reshuffle
      - handed_in:
          for_each: creature in characters
          steps:
            - gone: {set: creature.action_card, to: none}
      - dealing:
          for_each: creature in players
          steps:
            - dealt: deal(1)
            - card: first(dealt.cards)
            - held: {set: creature.action_card, to: card, say: "{creature} draws the {card}."}
            - place: {set: creature.initiative, to: 10 * card.rank + suit_order(card.suit)}
            - spent:
                note: It stays out of the deck until the next reshuffle.
                do: discard(dealt.cards)

insert:
  - before: procedures.play_round.steps.in_order
    steps:
      - cards: deal_initiative

change:
  procedures.roll_initiative.steps.everybody.steps.written: no
  procedures.roll_initiative.steps.everybody.steps.rolls: no

examples:
  rank_comes_before_suit:
    given: {ana: fighter, bo: fighter, orc: orc}
    run: deal_initiative
    dice: [king of spades, ace of clubs, king of hearts]
    expect: ["(c for c in characters order by c.initiative desc) = [bo, ana, orc]", count(scene.deck) = 51]

  a_joker_gives_2:
    given: {ana: fighter, orc: orc}
    run: deal_initiative
    dice: [red joker, ace of spades]
    expect:
      - ana.initiative > orc.initiative
      - attack_bonus(ana, orc) = 8
      - damage_bonus(ana, orc) = 5

  the_deck_is_reshuffled_after_a_joker:
    given: {ana: fighter}
    scene: {deck: [two_of_clubs], discards: [black_joker, ten_of_hearts]}
    run: deal_initiative
    dice: [ten of hearts]
    expect: [count(scene.deck) = 2, not ana.has_joker]

  without_a_joker_the_discards_stay_out:
    given: {ana: fighter}
    scene: {deck: [two_of_clubs], discards: [ten_of_hearts]}
    run: deal_initiative
    dice: [ten of hearts]
    fails: dice-script

  a_round_begins_with_the_deal:
    given: {ana: fighter}
    run: play_round
    dice: [queen of diamonds]
    expect: [ana.initiative = 121]

translations:
  fr:
    title: Initiative aux cartes
    about: >-
      Chacun reçoit une carte à chaque round, et la plus forte agit en premier. Un joker donne +2 pour toucher et
      aux dégâts, et le paquet est battu à la fin de son round.
    texts:
      sheets.character.action_card: Carte
      sheets.character.has_joker: A un joker
      tables.suit_order: {label: Ordre des couleurs, note: Entre cartes de même valeur.}
      tables.suit_order.inputs.suit: Couleur
      modifiers.attack_bonus.rows.joker: Joker
      modifiers.damage_bonus.rows.joker: Joker
      procedures.deal_initiative: Distribuer l'initiative
      procedures.deal_initiative.steps.dealing.steps.held: {say: "{creature} tire : {card}."}
      procedures.deal_initiative.steps.dealing.steps.card: Carte
      procedures.deal_initiative.steps.dealing.steps.dealt: Donne
      procedures.deal_initiative.steps.players: Joueurs
      procedures.deal_initiative.steps.dealing.steps.spent: {note: Elle reste hors du paquet jusqu'à ce qu'il soit battu.}
    names:
      cards: cartes
      dealing: distribution
      fresh_deck: paquet rebattu
      gone: carte retirée
      handed_in: cartes rendues
      place: rang
      spent: carte jouée
