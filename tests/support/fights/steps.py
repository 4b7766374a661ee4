"""Random steps."""

from .formulas import CONDITIONS, Formulas


class Steps(Formulas):
    def step(self, name, names, depth, in_loop):
        if self.chance(0.45):
            step, gives = super().step(name, names, depth, in_loop)
            if "act" in step:
                step, gives = self.act(name)
        else:
            step, gives = self.one(
                *[lambda: (self.change(names, self.who(), self.number(names)), [])] * 3,
                *[lambda: (self.timing(names), [])] * 3,
                lambda: self.act(name),
                lambda: self.ask(name, names),
                lambda: self.call(name, names),
                lambda: self.other_value(name, names),
                lambda: self.crowd(name, names, depth),
                lambda: ({"say": self.text(names)}, []),
            )
        if self.chance(0.15):
            step["say"] = self.text(names)
        if "value" in step:  # drawing nothing, so that each seed keeps its game
            step["needs_at_least"] = f"{len(name)} / (round_number - 1)"
        return step | self.some(0.1, who=self.who), gives

    def timing(self, names):
        who, timer = self.who(), self.one("turn", "turn", "bell")
        condition = self.one(*CONDITIONS, f"{who}.dread")
        lasting = {"for": self.one(1, 2, 3, lambda: self.number(names, 2)), "timer": timer}
        return self.one(
            *[{"give": condition, "to": who, **lasting, **self.some(0.4, of=self.who)}] * 3,
            {"clear": condition, "from": who},
            {"tick": timer, **self.some(0.5, of=who, by=lambda: self.number(names, 2))},
        )

    def act(self, name):
        if not self.tags:
            return {"set": "scene.alarm", "to": "not scene.alarm"}, []
        most = self.some(0.5, at_most=self.one(1, 1, 2, 0, 1.5, f"{self.who()}.purse"))
        among = self.one(*self.tags)
        step = {"act": self.who(), **({"among": among} if among else {}), **most}
        return step, [f"(if {name} then 1 else 0)"]

    def ask(self, name, names):
        who, asked = self.who(), {"ask": self.text(names)}
        number, flag = self.without_dice(self.number, names), self.without_dice(self.flag, names)
        keys, default, gives = self.one(
            ({}, flag, f"(if {name} then 2 else 0)"),
            ({"between": [-1, f"{who}.life"]}, f"floor({number})", name),
            ({"options": f"{who}.marks"}, f"first({who}.marks)", name),
            ({"options": f"{who}.slots", "at_least": 1, "at_most": 2}, "[]", f"sum({name})"),
            ({"options": "spot"}, f"{who}.stance", f"(if {name} = low then 1 else 3)"),
            ({"options": f"foes({who})"}, None, f"(if {name} is none then 0 else {name}.life)"),
        )
        return asked | keys | (self.some(0.6, default=default) if default else {}), [gives]

    def call(self, name, names):
        who, other = self.random.sample(self.pair, 2)
        if self.actions and self.chance(0.3):
            action = self.one(*self.actions)
            step = {"do": f"{action}({who}, {other})"}
            # Unguarded, it is often refused, which ends the fight in an error.
            guard = f"{who}.moves > 0 and {who}.purse > 0 and {who}.side != {other}.side"
            return {"steps": [{f"try{name}": step | self.some(0.95, when=guard)}]}, []
        if self.shapes and self.chance(0.6):
            inputs = {"b": other, "n": self.number(names)}
            return {"do": f"{self.one(*self.shapes)}({who})", "with": inputs}, []
        wound = self.one("graze", {"like": "graze", "points": self.number(names)})
        gives = [f"{name}.felt", f"(if {name}.ran then 1 else 0)"]
        return {"do": f"injure({who})", "with": {"cut": wound}}, gives

    def other_value(self, name, names):
        who = self.who()
        value, gives = self.one(
            (self.flag(names), f"(if {name} then 1 else -1)"),
            (self.numbers(names), f"sum({name})"),
            (f"{who}.shield", f"(if {name} is none then 0 else {name}.points)"),
            (f"luck(floor({who}.score))", f"{name}.gain"),
            ("roll(2, coin)", f"({name}.heads + first({name}.faces))"),
            ("2d2", f"({name} + {name}.maxed)"),
        )
        # In a group, since a `when` on a value needs an `otherwise` of the same type.
        inner = {"steps": [{f"of{name}": {"value": value}}]}
        return inner, [gives.replace(name, f"{name}.of{name}")]

    def crowd(self, name, names, depth):
        if depth > 1:
            return {"value": self.number(names)}, [name]
        each = f"c{name}"
        order = self.one("", f" order by {each}.life desc", f" where not {each}.out")
        listed = self.one("characters", f"foes({self.who()})")
        with self.setting(pair=(each, self.who())):
            steps, _gives = self.steps(names, depth + 1, in_loop=True)
        head = {"for_each": f"{each} in {listed}{order}", **self.some(0.2, secret="yes")}
        return head | {"steps": steps}, [f"(if {name}.ran then 1 else 0)"]

    def change(self, names, who, number):
        if self.chance(0.5):
            return super().change(names, who, number)
        other, spot = self.who(), self.spot()
        place = self.one(
            f"{who}.plate[{spot}]",
            f"{who}.slots[{self.one(1, 2)}]",
            f"{who}.{self.one('purse', 'life', 'shield.size')}",
        )
        shield = self.one("pavise", f"{other}.shield", {"like": "pavise", "points": number})
        field, value = self.one(
            ("stance", self.one(spot, f"luck(floor({number})).at")),
            (self.one("ready", f"bare[{spot}]"), self.flag(names)),
            ("blow", self.one("fist", "1d3 - 1", f"{other}.blow", 2)),
            ("cry", self.one('"Hey"', '"Oh"', f"{other}.cry")),
            ("dread", self.one(*CONDITIONS)),
            ("rival", self.one(other, other, "none")),
            ("side", f"{other}.side"),
            ("shield", shield),
            ("marks", self.one(self.numbers(names), [])),
            (self.one("guard", "plate"), f"{other}.{self.one('guard', 'plate')}"),
            ("wounds", f"w for w in {other}.wounds where w.points > 0"),
        )
        return self.one(
            *[{"set": f"{who}.{field}", "to": value}] * 6,
            {"set": place, "to": number},
            {"add": number, "to": place},
            {"subtract": number, "from": place},
            {"set": "scene.leader", "to": who},
            {"add": shield, "to": "scene.heap"},
            {"subtract": f"{who}.shield", "from": "scene.heap"},
            {"add": "graze", "to": f"{who}.wounds"},
            {"subtract": f"{who}.worst", "from": f"{who}.wounds"},
            self.one(
                {"add": "big", "to": f"{who}.tags"}, {"subtract": "big", "from": f"{who}.tags"}
            ),
        )
