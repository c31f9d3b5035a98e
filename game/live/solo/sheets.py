"""Beginning a daily or a practice sheet, and what may be done with one afterwards."""

from datetime import date, timedelta
from random import SystemRandom

from django.db import transaction

from accounts.counting import network_of
from accounts.models import Player
from game import dates
from game.live import rooms
from game.live.players import limits, open_sockets
from game.live.solo import drawing
from game.models import Day, PlayedAnswer, PlayedRound, SoloSheet, Voice
from game.rules.match import Upcoming
from game.rules.options import Options
from game.rules.script import Script, Solo
from game.rules.seat import PlayerId
from game.rules.sheet import Verdict
from game.rules.solo import DAILY_SECONDS
from wordlists.curating import feedback

# One IPv6 subscriber may have a whole /48.
VOICE_PREFIX = 48

_rng = SystemRandom()


def begin_day(
    visitor: limits.Visitor, language: str, when: date, today: date, now: float
) -> SoloSheet:
    """Or find the try that the player has already had."""
    day = _day(language, when)
    script = Script(Solo.DAILY, (Upcoming(day.letter, tuple(day.categories)),), day=day.pk)
    with transaction.atomic():
        player = _lock(visitor)
        if earlier := SoloSheet.objects.filter(player=player, day=day).first():
            return earlier
        match = rooms.open_solo(visitor, player, _options(language), script, now)
        network = network_of(visitor.address, VOICE_PREFIX)
        has_voice = when == today and Voice.objects.get_or_create(day=day, network=network)[1]
        return SoloSheet.objects.create(
            player=player, day=day, match=match, is_on_the_day=when == today, has_voice=has_voice
        )


def begin_practice(visitor: limits.Visitor, language: str, now: float) -> SoloSheet:
    """Or find the one that is running, since a second tab or tap means no second sheet."""
    own = PlayedRound.objects.filter(match__sheet__player=visitor.player).select_related("match")
    latest = enumerate(own.order_by("-match")[: drawing.REST], 1)
    neighbours = [(n, each.letter, each.match.read_options().lists) for n, each in latest]
    script = Script(Solo.PRACTICE, (drawing.draw(language, neighbours, _rng),))
    with transaction.atomic():
        player = _lock(visitor)
        running = SoloSheet.objects.filter(player=player, day=None, match__room__isnull=False)
        return running.first() or SoloSheet.objects.create(
            player=player, match=rooms.open_solo(visitor, player, _options(language), script, now)
        )


def suggest(sheet: SoloSheet, column: int) -> None:
    """Tell the curators of a word that the judge refused."""
    boxes = PlayedAnswer.objects.filter(round__match=sheet.match_id, column=column)
    if box := boxes.filter(verdict=Verdict.JUDGED_INVALID).first():
        # Its room is gone. Negative, the sheet's id is like no room's, and counts once as one does.
        feedback.suggest(sheet.match.read_options().language, -sheet.pk, [(box.category, box.text)])
        sheet.suggested = sorted({*sheet.suggested, column})
        sheet.save(update_fields=["suggested"])


def is_no_secret(sheet: SoloSheet, now: float) -> bool:
    """Whether a friend may be shown it: it was practice, or its day is over everywhere."""
    if sheet.match.solo == Solo.PRACTICE:
        return True
    # A second try has lost its day, which may have been that of the first time zone.
    latest = dates.today(sheet.match.started_at.timestamp(), dates.OFFSETS[-1])
    return (sheet.day.date if sheet.day else latest) < dates.earliest(now)


def merge(guest: PlayerId, member: PlayerId) -> None:
    """Of two tries at one day the first stands, and the other is kept as practice."""
    tries = SoloSheet.objects.filter(player__in=(guest, member), day__isnull=False)
    first = dict(tries.order_by("-pk").values_list("day", "pk"))
    second = tries.exclude(pk__in=first.values())
    second.update(day=None, is_on_the_day=False, has_voice=False)
    SoloSheet.objects.filter(player=guest).update(player=member)


def forget_voices(now: float) -> None:
    Voice.objects.filter(day__date__lt=dates.earliest(now)).delete()


def _day(language: str, when: date) -> Day:
    days = Day.objects.filter(language=language)
    if day := days.filter(date=when).first():
        return day
    # Later days too, since a past day that nobody played is drawn when someone first does.
    reach = timedelta(days=drawing.REST)
    near = days.filter(date__range=(when - reach, when + reach))
    neighbours = [(abs((each.date - when).days), each.letter, each.categories) for each in near]
    drawn = drawing.draw(language, neighbours, _rng)
    sheet = {"letter": drawn.letter, "categories": list(drawn.categories)}
    return Day.objects.get_or_create(language=language, date=when, defaults=sheet)[0]


def _lock(visitor: limits.Visitor) -> Player:
    """So that the presses of two tabs come one after the other."""
    assert visitor.player
    return open_sockets.lock_player(visitor.player)


def _options(language: str) -> Options:
    return Options(language, seconds=DAILY_SECONDS)
