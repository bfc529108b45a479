"""The behaviour tree. It is walked from the root each turn, so a higher goal interrupts a lower one at once."""

from components.specs.brain import BrainSpec, NodeSpec
from systems.ai.brains.library import Vocabulary, brain, library
from systems.ai.brains.phrases import read_action, read_condition
from systems.ai.brains.task import Outcome, RunningAction
from systems.ai.mind import Mind


class TreeNode:
    """What every node has: a precondition and repeats."""

    def __init__(self, spec: NodeSpec, tree: "Tree", known: Vocabulary) -> None:
        self.tree = tree
        self.mind = tree.mind
        self.repeat = spec.repeat
        self.when, self.until, self.repeat_while = (
            read_condition(phrase, known) if phrase else None for phrase in (spec.when, spec.until, spec.repeat_while)
        )
        self.children: list[TreeNode] = []
        self.running = False
        self._runs = 0

    def step(self) -> Outcome:
        mind = self.mind
        under_way = self.running
        if under_way and self.until:
            if self.until(mind):
                return self._end(True)
        elif self.when and not self.when(mind):
            return self._end(False) if under_way else False
        if not under_way and self.repeat_while and not self.repeat_while(mind):
            return False
        self.running = True
        outcome = self.work()
        # One more run may start in this turn, and no more, so that a loop of instant actions cannot hang the game.
        if outcome and self._again():
            outcome = self.work() if under_way else None
            if outcome and self._again():
                outcome = None
        return None if outcome is None else self._end(outcome)

    def keep_going(self) -> None:
        under_way = self.running
        if self.step() is not None and under_way:
            self.step()

    def work(self) -> Outcome:
        raise NotImplementedError

    def rewind(self) -> None:
        """Makes ready for another run."""
        for child in self.children:
            child.reset()

    def reset(self) -> None:
        if self.running:
            self.running = False
            self._runs = 0
            self.rewind()

    def _again(self) -> bool:
        self._runs += 1
        self.rewind()
        if self.repeat_while:
            return self.repeat_while(self.mind) and (self.repeat == 1 or self._runs < self.repeat)
        return self._runs < self.repeat or (self.until is not None and self.repeat == 1)

    def _end(self, outcome: bool) -> bool:
        self.reset()
        return outcome


class Selector(TreeNode):
    def work(self) -> Outcome:
        for rank, child in enumerate(self.children):
            outcome = child.step()
            if outcome is not False:
                for lower in self.children[rank + 1 :]:
                    if lower.running:
                        lower.reset()
                return outcome
        return False


class Sequence(TreeNode):
    _at = 0

    def work(self) -> Outcome:
        while self._at < len(self.children):
            outcome = self.children[self._at].step()
            if not outcome:
                return outcome
            self._at += 1
        return True

    def rewind(self) -> None:
        super().rewind()
        self._at = 0


class Parallel(TreeNode):
    def work(self) -> Outcome:
        outcome = self.children[0].step()
        if outcome is None:
            for child in self.children[1:]:
                child.keep_going()
        return outcome


class Leaf(TreeNode):
    def __init__(self, spec: NodeSpec, tree: "Tree", known: Vocabulary, path: str) -> None:
        super().__init__(spec, tree, known)
        self.path = path
        self.why = spec.when or spec.repeat_while or "next in line"
        self.main, *self.others = (RunningAction(read_action(phrase, known), tree.mind) for phrase in spec.do or ())

    def work(self) -> Outcome:
        outcome = self.main.step()
        if outcome is None:
            self.tree.active = self.tree.active or self
            for task in self.others:
                task.keep_going()
        return outcome

    def rewind(self) -> None:
        for task in (self.main, *self.others):
            task.reset()


def children_of(spec: NodeSpec) -> tuple[str, ...]:
    return spec.selector or spec.sequence or spec.parallel or ()


@brain("tree")
class Tree:
    """Runs the `nodes` of the brain named by `tree`, and starts again whenever the root ends."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        plan = mind.spec.tree
        self.active: Leaf | None = None  # the first leaf that ran on in this turn
        root = plan.start or next(name for name, node in plan.nodes.items() if node)
        self.root = self._grow(plan, root, root, library())

    def think(self) -> None:
        self.active = None
        self.root.keep_going()
        self._note()

    def reset(self) -> None:
        self.root.reset()

    def _note(self) -> None:
        leaf = self.active
        self.mind.diary.note(self.mind.now, leaf.path if leaf else "idle", leaf.why if leaf else "no node can run")

    def _grow(self, plan: BrainSpec, name: str, path: str, known: Vocabulary) -> TreeNode:
        spec = plan.nodes[name]
        assert spec is not None
        if spec.do:
            return Leaf(spec, self, known, path)
        node = (Selector if spec.selector else Sequence if spec.sequence else Parallel)(spec, self, known)
        node.children = [self._grow(plan, child, f"{path} > {child}", known) for child in children_of(spec)]
        return node
