encounter: A tangle
rules: [tangle.yaml]
things:
  banner: {red_banner: {}, blue_banner: {}}
sides:
  red:
    red: {count: 2, banner: red_banner, conditions: [{give: shaken, for: 1, timer: turn}]}
  blue:
    blue: {count: 2, banner: blue_banner}
