"""Random programs of streams and events, against an oracle that keeps every action and every byte."""

import random
from collections import Counter

from support import DebuggingTest

HOST = 3
KINDS = {(True, False): "read-after-write", (False, True): "write-after-read", (True, True): "write-after-write"}


class Oracle:
    def __init__(self):
        self.before = [set() for _ in range(HOST + 1)]  # the touches that precede each actor's next action
        self.records = [set(), set(), set()]
        self.touches = []
        self.hazards = Counter()

    def act(self, actor, *touches):
        self.before[actor] |= self.before[HOST]
        for places, writes in touches:
            clashes = {
                (other, other_writes)
                for number, (other, other_places, other_writes) in enumerate(self.touches)
                if number not in self.before[actor] and (writes or other_writes) and places & other_places
            }
            self.hazards.update(KINDS[other_writes, writes] for _, other_writes in clashes)
        for places, writes in touches:
            self.before[actor].add(len(self.touches))
            self.touches.append((actor, places, writes))


def random_view(draw, rows, cols):
    strides = [draw.choice([-9, -2, 0, 1, 2, 3, 8, 17]) for _ in range(2)]
    offset = draw.randrange(60, 160)
    elements = {offset + i * strides[0] + j * strides[1] for i in range(rows) for j in range(cols)}
    return f"{offset} {rows} {strides[0]} {cols} {strides[1]}", {
        2 * each + half for each in elements for half in (0, 1)
    }


def random_program(seed):
    draw, oracle, lines = random.Random(seed), Oracle(), []
    weights = {"copy": 12, "record": 6, "wait": 8, "stream": 1, "event": 2, "device": 0.5, "read": 1.5, "write": 1.5}
    for action in draw.choices(list(weights), list(weights.values()), k=draw.randrange(4, draw.choice([20, 70]))):
        stream, event = draw.randrange(3), draw.randrange(3)
        lines.append(f"{action} {stream} {event}")
        if action == "copy":
            rows, cols = draw.randint(1, 4), draw.randint(1, 4)
            (source, read), (target, written) = random_view(draw, rows, cols), random_view(draw, rows, cols)
            lines.append(f"{source} {target}")
            oracle.act(stream, (read, False), (written, True))
        elif action in ("read", "write"):
            first, size = draw.randrange(100, 330), draw.randint(1, 9)
            lines[-1] = f"{action} {first} {size}"
            oracle.act(HOST, (set(range(first, first + size)), action == "write"))
        elif action == "record":
            oracle.records[event] = set(oracle.before[stream])
        elif action == "wait":
            oracle.before[stream] |= oracle.records[event]
        else:
            seen = {"stream": [oracle.before[stream]], "event": [oracle.records[event]], "device": oracle.before}
            oracle.before[HOST] = oracle.before[HOST].union(*seen[action])
    return "\n".join(lines), oracle.hazards


class OrderingTest(DebuggingTest):
    def test_the_checker_counts_the_hazards_that_the_oracle_does(self):
        quiet = 0
        for seed in range(200):
            script, expected = random_program(seed)
            _, findings = self.check("script", script=script)
            found = Counter()
            for finding in findings:
                found[finding["kind"]] += finding["count"]
            self.assertEqual(found, expected, f"seed {seed}:\n{script}")
            quiet += not expected
        self.assertTrue(20 < quiet < 180, quiet)

    def test_memory_does_not_grow_with_the_run(self):
        """Not even if the host never synchronises, and a hazard is found again and again."""
        rounds = "copy 0 0 0 1 0 8 1 9 1 0 8 1\nrecord 0 0\nwait 1 0\ncopy 1 0 9 1 0 8 1 20 1 0 8 1\n" * 15000
        result, [finding] = self.check("script", script=f"{rounds}peak 0 0\n{rounds}peak 0 0\n")
        self.assertEqual(finding["count"], 29999)
        first, second = map(int, result.stdout.split())
        self.assertLess(second - first, 256, "KiB")
