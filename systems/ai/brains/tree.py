"""The behaviour tree. It is walked from the root each turn, so a higher goal interrupts a lower one at once."""

from components.specs.brain import NodeSpec
from systems.ai.brains.library import Test, brain, library, read_action, read_condition
from systems.ai.brains.outline import TreeOutline
from systems.ai.brains.running_action import Outcome, RunningAction
from systems.ai.effort import MOST_A_TURN, work_of_conditions
from systems.ai.mind import Mind
from systems.phrases.words import Vocabulary


def _test_of(phrase: str | None, known: Vocabulary) -> Test | None:
    return read_condition(phrase, known) if phrase else None


class TreeNode:
    """What every node has: a precondition and repeats."""

    def __init__(self, spec: NodeSpec, tree: "Tree", known: Vocabulary) -> None:
        self.tree = tree
        self.mind = tree.mind
        self.repeat = spec.repeat
        self.when = _test_of(spec.when, known)
        self.until = _test_of(spec.until, known)
        self.repeat_while = _test_of(spec.repeat_while, known)
        self.name = ""
        self.children: list[TreeNode] = []
        self.running = False
        self._runs = 0
        self._work = work_of_conditions(spec.when, spec.until, spec.repeat_while)

    def step(self) -> Outcome:
        mind = self.mind
        if mind.effort.work > MOST_A_TURN:
            return None
        mind.effort.work += self._work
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
        if outcome is not False:
            mind.diary.has_run.add(self.name)
        return None if outcome is None else self._end(outcome)

    def keep_going(self) -> None:
        """Steps, and starts again in the same turn if it ends."""
        under_way = self.running
        if self.step() is not None and under_way:
            self.step()

    def work(self) -> Outcome:
        """One turn of one run."""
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
        """Counts a run that has succeeded, and says whether another follows."""
        self._runs += 1
        self.rewind()
        uncounted = self.repeat == 1  # so only a condition limits its runs
        runs_left = self._runs < self.repeat
        if self.repeat_while:
            return self.repeat_while(self.mind) and (uncounted or runs_left)
        return runs_left or (uncounted and self.until is not None)

    def _end(self, outcome: bool) -> bool:
        self.reset()
        return outcome


class Selector(TreeNode):
    """Runs the first child that can run, interrupting a lower one."""

    _chosen: TreeNode | None = None  # the only child that may be running

    def work(self) -> Outcome:
        for child in self.children:
            outcome = child.step()
            if outcome is not False:
                if self._chosen and self._chosen is not child:
                    self._chosen.reset()
                self._chosen = child
                return outcome
        return False


class Sequence(TreeNode):
    """Runs its children in order, and fails when one does."""

    _current = 0

    def work(self) -> Outcome:
        while self._current < len(self.children):
            outcome = self.children[self._current].step()
            if not outcome:
                return outcome
            self._current += 1
        return True

    def rewind(self) -> None:
        super().rewind()
        self._current = 0


class Parallel(TreeNode):
    """Runs its children together, for as long as the first runs."""

    def work(self) -> Outcome:
        outcome = self.children[0].step()
        if outcome is None:
            for child in self.children[1:]:
                child.keep_going()
        return outcome


class Leaf(TreeNode):
    """Runs its actions together, for as long as the first runs."""

    def __init__(self, spec: NodeSpec, tree: "Tree", known: Vocabulary, path: str) -> None:
        super().__init__(spec, tree, known)
        self.path = path
        self.why = spec.when or spec.repeat_while or "next in line"
        self.actions = [RunningAction(read_action(phrase, known), tree.mind) for phrase in spec.do or ()]
        self.main, *self.others = self.actions

    def work(self) -> Outcome:
        outcome = self.main.step()
        if outcome is None:
            self.tree.active = self.tree.active or self
            for action in self.others:
                action.keep_going()
        return outcome

    def rewind(self) -> None:
        for action in self.actions:
            action.reset()


def _branch_kind(spec: NodeSpec) -> type[TreeNode]:
    if spec.selector:
        return Selector
    return Sequence if spec.sequence else Parallel


@brain("tree")
class Tree:
    """Runs the `nodes` of the brain named by `tree`, and starts again whenever the root ends."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self.active: Leaf | None = None  # the first leaf that ran on in this turn
        known = library()
        self._outline = TreeOutline(mind.spec.tree, known)
        self.root = self._grow(self._outline.root, self._outline.root, known)

    def think(self) -> None:
        self.active = None
        self.root.keep_going()
        self._write_diary()

    def reset(self) -> None:
        self.root.reset()

    def _write_diary(self) -> None:
        leaf = self.active
        if leaf:
            self.mind.diary.note(self.mind.now, leaf.path, leaf.why)
        else:
            self.mind.diary.note(self.mind.now, "idle", "no node can run")

    def _grow(self, name: str, path: str, known: Vocabulary) -> TreeNode:
        first = self._outline.nodes[name].spec.first
        node = self._grow_own_part(name, path, known)
        node.name = name
        if not first:
            return node
        both = Selector(NodeSpec(), self, known)
        both.children = [self._grow(first, f"{path} > {first}", known), node]
        return both

    def _grow_own_part(self, name: str, path: str, known: Vocabulary) -> TreeNode:
        named = self._outline.nodes[name]
        if named.spec.do:
            return Leaf(named.spec, self, known, path)
        node = _branch_kind(named.spec)(named.spec, self, known)
        node.children = [self._grow(child, f"{path} > {child}", known) for child in named.children]
        return node
