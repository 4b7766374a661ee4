house_rule: Playing cards
about: A deck of 54 cards, to deal, discard and reshuffle. It changes nothing until another house rule extends it.
extends: srd5

add:
  words.suit: [clubs, diamonds, hearts, spades]
  sheets.card:
    rank: {type: number, note: "A jack is 11, a queen 12, a king 13, an ace 14 and a joker 15."}
    suit: suit
    is_joker: {value: rank = 15}

  # A pile is a list. The deck needs no order, since each card is drawn from it at random.
  sheets.scene.deck: {type: list of card, default: catalog.card, lasts: fight}
  sheets.scene.discards: {type: list of card, lasts: fight}
  sheets.scene.cards_left: {label: Cards left, value: count(deck), shown: yes}

  procedures.deal:
    label: Deal
    note: Its step cards holds what was dealt.
    inputs: {how_many: number}
    steps:
      - short: {when: count(scene.deck) < how_many, do: reshuffle}
      - cards: {label: Cards, value: "draw(how_many, scene.deck)"}
      - taken: {subtract: cards, from: scene.deck}

  procedures.discard:
    label: Discard
    inputs: {cards: list of card}
    steps:
      - piled: {add: cards, to: scene.discards}

  procedures.reshuffle:
    label: Reshuffle
    steps:
      - back: {add: scene.discards, to: scene.deck}
      - emptied: {set: scene.discards, to: [], say: The discards are shuffled back into the deck.}

  catalog.card:
    two_of_clubs: {rank: 2, suit: clubs}
    two_of_diamonds: {rank: 2, suit: diamonds}
    two_of_hearts: {rank: 2, suit: hearts}
    two_of_spades: {rank: 2, suit: spades}
    three_of_clubs: {rank: 3, suit: clubs}
    three_of_diamonds: {rank: 3, suit: diamonds}
    three_of_hearts: {rank: 3, suit: hearts}
    three_of_spades: {rank: 3, suit: spades}
    four_of_clubs: {rank: 4, suit: clubs}
    four_of_diamonds: {rank: 4, suit: diamonds}
    four_of_hearts: {rank: 4, suit: hearts}
    four_of_spades: {rank: 4, suit: spades}
    five_of_clubs: {rank: 5, suit: clubs}
    five_of_diamonds: {rank: 5, suit: diamonds}
    five_of_hearts: {rank: 5, suit: hearts}
    five_of_spades: {rank: 5, suit: spades}
    six_of_clubs: {rank: 6, suit: clubs}
    six_of_diamonds: {rank: 6, suit: diamonds}
    six_of_hearts: {rank: 6, suit: hearts}
    six_of_spades: {rank: 6, suit: spades}
    seven_of_clubs: {rank: 7, suit: clubs}
    seven_of_diamonds: {rank: 7, suit: diamonds}
    seven_of_hearts: {rank: 7, suit: hearts}
    seven_of_spades: {rank: 7, suit: spades}
    eight_of_clubs: {rank: 8, suit: clubs}
    eight_of_diamonds: {rank: 8, suit: diamonds}
    eight_of_hearts: {rank: 8, suit: hearts}
    eight_of_spades: {rank: 8, suit: spades}
    nine_of_clubs: {rank: 9, suit: clubs}
    nine_of_diamonds: {rank: 9, suit: diamonds}
    nine_of_hearts: {rank: 9, suit: hearts}
    nine_of_spades: {rank: 9, suit: spades}
    ten_of_clubs: {rank: 10, suit: clubs}
    ten_of_diamonds: {rank: 10, suit: diamonds}
    ten_of_hearts: {rank: 10, suit: hearts}
    ten_of_spades: {rank: 10, suit: spades}
    jack_of_clubs: {rank: 11, suit: clubs}
    jack_of_diamonds: {rank: 11, suit: diamonds}
    jack_of_hearts: {rank: 11, suit: hearts}
    jack_of_spades: {rank: 11, suit: spades}
    queen_of_clubs: {rank: 12, suit: clubs}
    queen_of_diamonds: {rank: 12, suit: diamonds}
    queen_of_hearts: {rank: 12, suit: hearts}
    queen_of_spades: {rank: 12, suit: spades}
    king_of_clubs: {rank: 13, suit: clubs}
    king_of_diamonds: {rank: 13, suit: diamonds}
    king_of_hearts: {rank: 13, suit: hearts}
    king_of_spades: {rank: 13, suit: spades}
    ace_of_clubs: {rank: 14, suit: clubs}
    ace_of_diamonds: {rank: 14, suit: diamonds}
    ace_of_hearts: {rank: 14, suit: hearts}
    ace_of_spades: {rank: 14, suit: spades}
    # Where a suit is asked of them, the jokers go by their colour.
    black_joker: {rank: 15, suit: clubs}
    red_joker: {rank: 15, suit: hearts}

examples:
  what_is_dealt_leaves_the_deck:
    run: deal(2)
    dice: [ace of spades, red joker]
    expect: ["(c.rank for c in result.cards) = [14, 15]", count(scene.deck) = 52]

  a_card_is_not_dealt_twice:
    run: deal(2)
    dice: [ace of spades, ace of spades]
    fails: dice-script

  a_short_deck_takes_the_discards_back:
    scene: {deck: [two_of_clubs], discards: [king_of_hearts, ace_of_spades]}
    run: deal(2)
    dice: [king of hearts, two of clubs]
    expect: ["scene.deck[1].rank = 14", count(scene.deck) = 1, count(scene.discards) = 0]

  discards_pile_up:
    scene: {deck: [], discards: [two_of_clubs]}
    run: discard([red_joker])
    expect: [count(scene.discards) = 2]

translations:
  fr:
    title: Cartes à jouer
    about: >-
      Un paquet de 54 cartes, à distribuer, défausser et battre. Il ne change rien tant qu'une autre règle maison
      ne s'en sert pas.
    texts:
      words.suit: Couleur
      words.suit.clubs: trèfle
      words.suit.diamonds: carreau
      words.suit.hearts: cœur
      words.suit.spades: pique
      sheets.card: carte
      sheets.card.rank: {label: Valeur, note: "Le valet vaut 11, la dame 12, le roi 13, l'as 14 et le joker 15."}
      sheets.card.suit: Couleur
      sheets.card.is_joker: Est un joker
      sheets.scene: Scène
      sheets.scene.deck: Paquet
      sheets.scene.discards: Défausse
      sheets.scene.cards_left: Cartes restantes
      procedures.deal: {label: Distribuer, note: Son étape cards contient les cartes distribuées.}
      procedures.deal.inputs.how_many: Combien
      procedures.deal.steps.cards: Cartes
      procedures.discard: Défausser
      procedures.discard.inputs.cards: Cartes
      procedures.reshuffle: Battre les cartes
      procedures.reshuffle.steps.emptied: {say: La défausse est remise dans le paquet.}
      catalog.card.two_of_clubs: deux de trèfle
      catalog.card.two_of_diamonds: deux de carreau
      catalog.card.two_of_hearts: deux de cœur
      catalog.card.two_of_spades: deux de pique
      catalog.card.three_of_clubs: trois de trèfle
      catalog.card.three_of_diamonds: trois de carreau
      catalog.card.three_of_hearts: trois de cœur
      catalog.card.three_of_spades: trois de pique
      catalog.card.four_of_clubs: quatre de trèfle
      catalog.card.four_of_diamonds: quatre de carreau
      catalog.card.four_of_hearts: quatre de cœur
      catalog.card.four_of_spades: quatre de pique
      catalog.card.five_of_clubs: cinq de trèfle
      catalog.card.five_of_diamonds: cinq de carreau
      catalog.card.five_of_hearts: cinq de cœur
      catalog.card.five_of_spades: cinq de pique
      catalog.card.six_of_clubs: six de trèfle
      catalog.card.six_of_diamonds: six de carreau
      catalog.card.six_of_hearts: six de cœur
      catalog.card.six_of_spades: six de pique
      catalog.card.seven_of_clubs: sept de trèfle
      catalog.card.seven_of_diamonds: sept de carreau
      catalog.card.seven_of_hearts: sept de cœur
      catalog.card.seven_of_spades: sept de pique
      catalog.card.eight_of_clubs: huit de trèfle
      catalog.card.eight_of_diamonds: huit de carreau
      catalog.card.eight_of_hearts: huit de cœur
      catalog.card.eight_of_spades: huit de pique
      catalog.card.nine_of_clubs: neuf de trèfle
      catalog.card.nine_of_diamonds: neuf de carreau
      catalog.card.nine_of_hearts: neuf de cœur
      catalog.card.nine_of_spades: neuf de pique
      catalog.card.ten_of_clubs: dix de trèfle
      catalog.card.ten_of_diamonds: dix de carreau
      catalog.card.ten_of_hearts: dix de cœur
      catalog.card.ten_of_spades: dix de pique
      catalog.card.jack_of_clubs: valet de trèfle
      catalog.card.jack_of_diamonds: valet de carreau
      catalog.card.jack_of_hearts: valet de cœur
      catalog.card.jack_of_spades: valet de pique
      catalog.card.queen_of_clubs: dame de trèfle
      catalog.card.queen_of_diamonds: dame de carreau
      catalog.card.queen_of_hearts: dame de cœur
      catalog.card.queen_of_spades: dame de pique
      catalog.card.king_of_clubs: roi de trèfle
      catalog.card.king_of_diamonds: roi de carreau
      catalog.card.king_of_hearts: roi de cœur
      catalog.card.king_of_spades: roi de pique
      catalog.card.ace_of_clubs: as de trèfle
      catalog.card.ace_of_diamonds: as de carreau
      catalog.card.ace_of_hearts: as de cœur
      catalog.card.ace_of_spades: as de pique
      catalog.card.black_joker: joker noir
      catalog.card.red_joker: joker rouge
    names:
      back: retour au paquet
      emptied: défausse vidée
      piled: défausse
      short: paquet trop court
