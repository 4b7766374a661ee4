"""Runs a plan over all states at once, merging those that become equal."""

from collections.abc import Callable
from functools import cache, partial
from math import lcm
from typing import Any

from . import exact_ops as o
from .exact_dice import Wanted, dice_odds, tally_odds
from .exact_formulas import Formulas
from .exact_loops import Loop
from .exact_moves import Moves, Stage, unchanged
from .exact_needs import MAKES, member
from .exact_plan import Block, Kept, Plan, Planner, Point
from .exact_run import Run, TooMany
from .exact_weights import NOTHING, Flow, State, Trail, Weight, mixed
from .exact_worlds import only

BATCH = 30_000  # states made before the formulas that follow get to merge them
DEPTH = 7  # routines inside themselves


class Stages:
    def __init__(self, planner: Planner) -> None:
        self.planner = planner
        self.run = planner.run
        self.formulas = Formulas(self.run)
        self.moves = Moves(self.formulas, planner.reader)
        self._routines: dict[int, Callable[[State], Flow]] = {}

    def routine(self, plan: Plan) -> Callable[[State], Flow]:
        """From a world and inputs, to worlds and results. Each start is worked out once."""
        if id(plan) not in self._routines:
            run, memo, stage = self.run, self.run.memo(), self._block(plan.block)

            def outcomes(start: State) -> Flow:
                if start not in memo:
                    memo[start] = stage(Flow({start: 1}, 1))
                    run.budget.keep(len(memo[start].weights))
                return memo[start]  # type: ignore[no-any-return]

            self._routines[id(plan)] = outcomes
        return self._routines[id(plan)]

    def _block(self, block: Block) -> Stage:
        if not block.kept:
            return unchanged
        built = cache(partial(self._sequence, block.kept))  # only if it is ever reached
        return lambda flow: built()(flow)

    def _sequence(self, kept: list[Kept]) -> Stage:
        stages: list[Stage] = []
        simple = 0  # how many at the front of `stages` can't add states
        for one in reversed(kept):
            if isinstance(one.op, o.Draw | o.Invoke):
                then = _chained([*self.moves.tidy(one), *stages[:simple]])
                spread = self._draw if isinstance(one.op, o.Draw) else self._invoke
                stages[:simple], simple = [self._spread(*spread(one.op, one), then)], 0  # type: ignore[operator]
            elif isinstance(one.op, o.Let | o.Apply | o.Store):
                more = [self.moves.move(one), *self.moves.tidy(one)]
                stages[:0], simple = more, simple + len(more)
            else:
                stage = getattr(self, f"_{type(one.op).__name__.lower()}")(one.op, one)
                stages[:0], simple = [stage], 0
        return _chained(stages)

    def _spread(
        self, outcomes: Callable[[State], Flow], pick: Callable[[State], State], then: Stage
    ) -> Stage:
        """`pick` makes the next state out of a state followed by one of its outcomes."""
        run = self.run

        def stage(flow: Flow) -> Flow:
            rows = []
            for state, weight in flow.weights.items():
                try:
                    rows.append((state, weight, row := outcomes(state)))
                except Exception:
                    run.blame(weight)
                    raise
                run.budget.spend(3 + len(row.weights))
            total = lcm(*[row.total for _state, _weight, row in rows])
            done, weights = NOTHING, dict[State, Weight]()
            for state, weight, row in rows:
                if len(weights) > BATCH:
                    done = run.tamed(mixed([done, then(Flow(weights, total * flow.total))]))
                    weights = {}
                if row.total != total:
                    weight = weight * (total // row.total)
                for outcome, times in row.weights.items():
                    key = pick(state + outcome)
                    if key in weights:
                        weights[key] += weight * times
                    else:
                        weights[key] = weight * times
            last = then(Flow(weights, total * flow.total))
            return run.tamed(mixed([done, last]) if done.weights else last)

        return stage

    def _draw(self, op: o.Draw, kept: Kept) -> tuple[Any, ...]:
        run, memo, narrower = self.run, self.run.memo(), self.formulas.narrower
        layout, paths = kept.before.layout, kept.after.needs[op.variable]
        dice = self.moves.in_world(op.dice, self.formulas.value(op.dice, layout))
        members = narrower.members(op.variable.type)
        read = [member(paths, n) for n in range(len(members))]
        faces = read.pop(0 if op.die else 1)
        narrow = narrower(members[0 if op.die else 1], faces) or tuple if faces else None
        wanted = Wanted(tuple(map(bool, read)), narrow)

        def outcomes(state: State) -> Flow:
            rolled = dice(state)
            if rolled not in memo:
                weights, total = (
                    tally_odds(run, rolled, op.die, wanted)
                    if op.die
                    else dice_odds(run, rolled, wanted)
                )
                run.budget.keep(len(weights))
                memo[rolled] = _inside(
                    run, op.step, Flow({(v,): w for v, w in weights.items()}, total)
                )
            return memo[rolled]  # type: ignore[no-any-return]

        return outcomes, self.moves.picker(kept, 0, len(layout) + 1)

    def _invoke(self, op: o.Invoke, kept: Kept) -> tuple[Any, ...]:
        run, planner, layout = self.run, self.planner, kept.before.layout
        plan: Plan = kept.inner or planner.plan(
            planner.lowering.routine(op), kept.after.needs.get(op.variable), planner.everything
        )
        start, called = plan.block.start, self.routine(plan)
        given = dict(zip(plan.routine.inputs, filter(None, op.arguments), strict=True))
        values = [self.formulas.narrowed(given[v], layout, start.needs[v]) for v in start.layout]
        reads = planner.reader.fields(given[variable] for variable in start.layout)
        fields, touched, again = kept.before.fields, plan.touched, not kept.inner

        def outcomes(state: State) -> Flow:
            world = state[0]
            if reads and world is not run.worlds.current:
                run.worlds.enter(world)
            arguments = tuple([value(state) for value in values])
            if MAKES in reads:
                arguments, world = run.worlds.adopt(arguments, fields), run.worlds.current
            inner = only(world, touched)
            if again and run.depth >= DEPTH:
                raise TooMany
            run.depth += again
            try:
                flow = _inside(run, op.step, called((inner, *arguments)))
            except Exception:
                run.trail = run.trail.inside(op.step)
                raise
            run.depth -= again
            if len(inner) == len(world):
                return flow
            rest = world - inner
            return Flow({(s[0] | rest, *s[1:]): w for s, w in flow.weights.items()}, flow.total)

        return outcomes, self.moves.picker(kept, len(layout) + 1, len(layout) + 2)

    def _switch(self, op: o.Switch, kept: Kept) -> Stage:
        run, layout = self.run, kept.before.layout
        test = self.moves.in_world(op.value, self.formulas.value(op.value, layout))
        blocks: dict[Any, Block] = kept.inner
        branch = cache(lambda value: self._entered(kept.before, blocks[value]))

        def stage(flow: Flow) -> Flow:
            run.budget.spend(3 + len(flow.weights))
            ways: dict[Any, dict[State, Weight]] = {}
            for state, weight in flow.weights.items():
                try:
                    value = test(state)
                except Exception:
                    run.blame(weight)
                    raise
                if value in ways:
                    ways[value][state] = weight
                else:
                    ways[value] = {state: weight}
            flows = [branch(value)(Flow(weights, flow.total)) for value, weights in ways.items()]
            return flows[0] if len(flows) == 1 else run.tamed(mixed(flows))

        return stage

    def _entered(self, before: Point, block: Block) -> Stage:
        return _chained([*self.moves.shift(before, block.start), self._block(block)])

    def _jump(self, op: o.Jump, kept: Kept) -> Stage:
        def stage(flow: Flow) -> Flow:
            self.run.jumps.append((op.scope, flow))
            return NOTHING

        return stage

    def _scope(self, op: o.Scope, kept: Kept) -> Stage:
        run, body = self.run, self._block(kept.inner)

        def stage(flow: Flow) -> Flow:
            mark = len(run.jumps)
            flow = body(flow)
            if len(run.jumps) == mark:
                return flow
            jumps = run.jumps[mark:]
            run.jumps[mark:] = [jump for jump in jumps if jump[0] is not op]
            return run.tamed(mixed([flow, *(left for scope, left in jumps if scope is op)]))

        return stage

    def _repeat(self, op: o.Repeat, kept: Kept) -> Stage:
        body = self._entered(kept.before, kept.inner)

        def stage(flow: Flow) -> Flow:
            if op.endless:
                Loop(self.run, body, op.endless).finish(flow)
            while flow.weights and not op.endless:
                flow = body(flow)
            return NOTHING

        return stage

    def _settle(self, op: o.Settle, kept: Kept) -> Stage:
        return self.moves.settle


def _chained(stages: list[Stage]) -> Stage:
    stages = [stage for stage in stages if stage is not unchanged]
    if len(stages) < 2:
        return stages[0] if stages else unchanged

    def chain(flow: Flow) -> Flow:
        for stage in stages:
            if not flow.weights:
                break
            flow = stage(flow)
        return flow

    return chain


def _inside(run: Run, step: str, flow: Flow) -> Flow:
    if not run.tracing:
        return flow
    weights = {k: w.inside(step) if isinstance(w, Trail) else w for k, w in flow.weights.items()}
    return Flow(weights, flow.total)
