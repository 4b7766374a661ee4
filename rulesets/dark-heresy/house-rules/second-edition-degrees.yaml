house_rule: Second-edition degrees
about: Degrees are 1 plus the difference of the tens digits. Whatever counts degrees, such as a burst, counts these.
extends: dark-heresy

change:
  formulas.degrees: 1 + abs(tens(target) - tens(roll))

examples:
  only_the_tens_digits_count:
    expect:
      - degrees(65, 61) = 1
      - degrees(22, 19) = 2
      - degrees(40, 75) = 4

translations:
  fr:
    title: Degrés de la deuxième édition
    about: >-
      Les degrés valent 1 plus l'écart des dizaines. Tout ce qui compte des degrés, comme une rafale,
      compte ceux-là.
