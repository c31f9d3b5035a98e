"""What a run of the benchmark measured, and its report."""

import json
import math
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise


@dataclass
class Tally:
    SAMPLE_EVERY = 2

    rooms: int
    stops: list = field(default_factory=list)
    commands: list = field(default_factory=list)
    timers: list = field(default_factory=list)
    memory: list = field(default_factory=list)
    commands_so_far: list = field(default_factory=list)
    errors: list = field(default_factory=list)
    evidence: dict = field(default_factory=dict)
    """By room, the rules and the stored answers of a match whose totals are wrong."""
    traffic: list = field(default_factory=list)
    """For each socket, when it opened and when it sent each frame."""
    rooms_opened: int = 0
    rounds: int = 0
    rounds_without_bots: int = 0
    bytes_sent: Counter = field(default_factory=Counter)
    """As HTML and as JSON, in the rounds without bots."""
    answers: int = 0
    disputes: int = 0
    lost_answers: int = 0
    cpu: dict = field(default_factory=dict)
    driver_cpu: float = 0
    floor_cpu: float | None = None

    def sample(self, megabytes):
        self.memory.append(megabytes)
        self.commands_so_far.append(len(self.commands))

    def report(self):
        for error in list(dict.fromkeys(self.errors))[:20]:
            print(error)
        for kind in ("stops", "commands", "timers"):
            took = getattr(self, kind)
            median, slowest = percentile_ms(took, 0.5), percentile_ms(took, 1)
            print(f"{len(took)} {kind}: median {median} ms, slowest {slowest} ms")
        print("CPU ms a round:", {name: self._a_round(used) for name, used in self.cpu.items()})
        self._report_minutes()
        print(json.dumps(self._figures()))

    def _report_minutes(self):
        minute = 60 // self.SAMPLE_EVERY
        print("MB, minute by minute:", *map(round, self.memory[::minute]))
        spans = pairwise([*self.commands_so_far[::minute], None])
        slow = [percentile_ms(self.commands[start:end], 0.99) for start, end in spans]
        print("Command p99 ms, minute by minute:", *(each or "-" for each in slow))

    def _figures(self):
        figures = {
            "rooms": self.rooms,
            "stop_p99_ms": percentile_ms(self.stops, 0.99),
            "command_p99_ms": percentile_ms(self.commands, 0.99),
            "timer_p99_ms": percentile_ms(self.timers, 0.99),
            "cpu_ms_per_round": self._a_round(sum(self.cpu.values())),
            "driver_cpu_ms_per_round": self._a_round(self.driver_cpu),
            "json_kb_per_round": self._kb_a_round(self.bytes_sent["json"]),
            "sent_kb_per_round": self._kb_a_round(self.bytes_sent.total()),
            "disputes_per_round": round(self.disputes / max(self.rounds, 1), 1),
            "rss_mb": round(max(self.memory)),
            "lost_answers": self.lost_answers,
            "errors": len(self.errors),
        }
        if self.floor_cpu is not None:
            figures["floor_cpu_ms_per_round"] = self._a_round(self.floor_cpu)
        return figures

    def _kb_a_round(self, sent):
        return round(sent / 1000 / max(self.rounds_without_bots, 1), 1)

    def _a_round(self, seconds):
        return round(seconds * 1000 / max(self.rounds, 1), 1)


def percentile_ms(seconds, share):
    if not seconds:
        return None
    return round(sorted(seconds)[math.ceil(len(seconds) * share) - 1] * 1000, 1)
