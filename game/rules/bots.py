"""How bots play: the whole sheet is planned when writing opens, then written as time passes."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from random import Random

from game.rules.options import Options, StopRule
from game.rules.round import BotStop, BotWord, Round
from game.rules.seat import Level, SeatId
from game.rules.sheet import Answer
from game.rules.world import World

SECONDS_TO_STOP = (1.0, 3.0)


@dataclass(frozen=True, slots=True)
class Style:
    fills: float
    """The chance of filling a box."""
    reach: tuple[float, float]
    """The stretch of a letter's everyday words that it picks from: 0 commonest, 1 rarest."""
    seconds_a_word: tuple[float, float]
    stops: float
    """The chance of pressing STOP on a sheet that is as full as it can be."""


STYLES = {
    Level.EASY: Style(fills=0.5, reach=(0.0, 0.2), seconds_a_word=(7.0, 12.0), stops=0.0),
    Level.MEDIUM: Style(fills=0.75, reach=(0.0, 1.0), seconds_a_word=(5.5, 9.0), stops=0.4),
    Level.HARD: Style(fills=0.95, reach=(0.5, 1.0), seconds_a_word=(4.0, 7.5), stops=0.85),
}


def plan_words(
    seat: SeatId,
    level: Level,
    options: Options,
    known: Mapping[str, Sequence[str]],
    world: World,
    taken: Sequence[BotWord] = (),
) -> list[BotWord]:
    """`taken` is what the other bots will write."""
    style, rng = STYLES[level], world.rng
    words: list[BotWord] = []
    elapsed = 0.0
    for column, category in enumerate(options.lists):
        if known.get(category) and rng.random() < style.fills:
            elapsed += rng.uniform(*style.seconds_a_word)
            avoided = {word.text for word in taken if word.column == column}
            avoided |= {word.text for word in words if options.one_box_a_word}
            text = _pick(known[category], avoided, style, rng)
            words.append(BotWord(world.after(elapsed), seat, column, text))
    return words


def plan_stop(
    level: Level,
    options: Options,
    known: Mapping[str, Sequence[str]],
    words: Sequence[BotWord],
    world: World,
) -> BotStop | None:
    """A bot may press STOP only once it has filled every box that it knows words for."""
    style, rng = STYLES[level], world.rng
    beyond_it = sum(not known.get(category) for category in options.lists)
    if options.stop_rule is StopRule.NONE:
        return None
    if not words or len(words) + beyond_it < options.boxes or rng.random() >= style.stops:
        return None
    # It spends a word's time on each box that it cannot fill, or people would have no chance.
    puzzling = sum(rng.uniform(*style.seconds_a_word) for _ in range(beyond_it))
    pause = (puzzling + rng.uniform(*SECONDS_TO_STOP)) * world.time_scale
    return BotStop(words[-1].at + pause, words[-1].seat)


def plan_proposed_word(
    seat: SeatId, level: Level, column: int, round: Round, world: World
) -> BotWord | None:
    """Plan a word that the AI judge proposed, to be written after the bot's other words."""
    style, rng = STYLES[level], world.rng
    if seat in round.stops or rng.random() >= style.fills:
        return None
    free_at = max([world.now, *(word.at for word in round.planned_words if word.seat == seat)])
    taken = {word.text for word in round.planned_words if word.column == column}
    text = _pick(round.proposals[column], taken, style, rng)
    at = free_at + rng.uniform(*style.seconds_a_word) * world.time_scale
    return BotWord(at, seat, column, text)


def objects_to(answer: Answer, options: Options) -> bool:
    return options.strict_bots and answer.doubted


def _pick(words: Sequence[str], taken: Collection[str], style: Style, rng: Random) -> str:
    free = [word for word in words if word not in taken] or words
    low, high = style.reach
    return rng.choice(free[int(low * len(free)) : ceil(high * len(free))])
