"""One fault at a time, in the middle of a match. `Match.finish` checks that nothing was lost."""

import json
import threading
import uuid
from contextlib import contextmanager

import httpx
import pytest
from playwright.sync_api import expect

from game.live.publisher import group_of
from tests.stack.match import Match
from tests.support.browser import listed
from tests.support.server import Server, crash, wait_until

MOMENTS = {"at", "away_since", "began_at", "deadline", "deserted_at", "grace_until"}


@pytest.fixture
def match(new_person, stack):
    match = Match(stack, [stack["web"].url, stack["web2"].url], new_person)
    match.next_round()
    return match


def wait_until_overdue(stack, match):
    overdue = """SELECT 1 FROM game_liveroom WHERE code = %s AND
        (state::json -> 'match' ->> 'deadline')::float < extract(epoch FROM now()) - 0.5"""
    wait_until(lambda: stack.query(overdue, [match.code]))


def wait_until_both_webs_listen(stack, match):
    [(room,)] = stack.query("SELECT id FROM game_liveroom WHERE code = %s", [match.code])
    channel = f"pensdown__group__{group_of(room)}"
    wait_until(lambda: stack.redis().pubsub_numsub(channel)[0][1] == 2, what="subscriptions")


def type_through(match, person, restart, stopwatch):
    """The person sees the outage, types on, and has it saved when the service is back."""
    person.wait_until_offline()
    match.write(person, "City", listed("city", match.letter))
    with stopwatch():
        restart()
        person.wait_until_saved()
        for everyone in match.people:
            everyone.wait_until_offline(False)


def survive_two_kills(match, server, stopwatch):
    match.vote()
    server.kill()
    server.start()
    match.next_round()
    server.kill()
    type_through(match, match.guest, server.start, stopwatch)
    match.stop()
    match.finish()


def test_a_killed_web_process(stack, match, stopwatch):
    survive_two_kills(match, stack["web2"], stopwatch)


def test_a_killed_embedded_server(new_person, data_folder, stopwatch):
    with Server(data_folder, time_scale=0.25) as server:
        match = Match(server, [server.url], new_person)
        match.next_round()
        survive_two_kills(match, server, stopwatch)


def test_a_killed_worker(stack, match, stopwatch):
    match.vote()
    stack["worker"].kill()
    wait_until_overdue(stack, match)
    expect(match.host.room).to_have_attribute("data-phase", "review")  # The web keeps no time.
    with stopwatch():
        stack["worker"].launch()
        match.reach("scores")
    match.finish()


def test_a_killed_beat(stack, match, stopwatch):
    match.vote()
    stack["beat"].kill()
    match.next_round()  # On countdowns alone.

    # Let the countdown find nothing due, so that the room is left with nothing but beat.
    match.vote()
    stack.query("UPDATE game_liveroom SET next_due_at = now() + interval '1 hour'")
    wait_until_overdue(stack, match)
    stack.query("UPDATE game_liveroom SET next_due_at = now()")
    with stopwatch():
        stack["beat"].launch()
        match.reach("scores")
    match.finish()


@pytest.mark.parametrize("fault", ["killed", "hung"])
def test_a_match_goes_on_without_redis(stack, match, stopwatch, fault):
    with stack.without_redis(fault):
        match.write(match.guest, "City", listed("city", match.letter))
        expect(match.host.page.locator('[data-seat="2"] .is-filled')).to_have_count(2)
        assert stack.health().json()["redis"] == "failing"
        match.vote()
        match.next_round()
    with stopwatch():
        wait_until_both_webs_listen(stack, match)
    match.vote()
    match.finish()


def test_postgresql_restarted(stack, match, stopwatch):
    match.vote()
    stack["postgres"].stop()
    stack["postgres"].start()
    match.next_round()
    stack["postgres"].stop()
    assert stack.health().json()["database"] == "failing"
    assert "pensdown_rooms NaN" in httpx.get(stack["web"].metrics_url, trust_env=False).text
    match.host.wait_until_offline()
    type_through(match, match.guest, stack["postgres"].start, stopwatch)
    match.stop()
    match.finish()


@contextmanager
def doubling_every_task(stack):
    """Push each task onto the queue a second time, as a redelivery would."""
    doubled, is_over = set(), threading.Event()

    def double():
        with stack.redis().monitor() as monitor:
            while not is_over.is_set():
                command = monitor.next_command()["command"]
                if not command.startswith("LPUSH pensdown {"):
                    continue
                task = json.loads(command.removeprefix("LPUSH pensdown "))
                if (key := (task["headers"]["task"], task["headers"]["id"])) not in doubled:
                    doubled.add(key)
                    task["properties"]["delivery_tag"] = str(uuid.uuid4())
                    stack.redis().lpush("pensdown", json.dumps(task))

    thread = threading.Thread(target=double)
    thread.start()
    try:
        yield doubled
    finally:
        is_over.set()
        thread.join()


NOTE_PHASES = """() => {
  const room = document.getElementById("room");
  window.phases = [room.dataset.phase];
  new MutationObserver(() => {
    if (phases.at(-1) !== room.dataset.phase) phases.push(room.dataset.phase);
  }).observe(room, { attributeFilter: ["data-phase"] });
}"""


def test_every_timer_twice_with_two_beats_and_two_workers(stack, match):
    for process in [stack.add("beat"), stack.add("worker")]:
        process.wait_until_ready()
    match.guest.page.evaluate(NOTE_PHASES)
    with doubling_every_task(stack) as doubled:
        match.vote()
        match.finish()
    assert sum(task == "pensdown.wake" for task, _ in doubled) >= 6
    assert match.guest.page.evaluate("phases") == [
        *("writing", "review", "scores"),
        *("reel", "writing", "scores") * 2,
        "finished",
    ]


def earlier(value, seconds, name=None):
    if isinstance(value, dict):
        return {key: earlier(item, seconds, key) for key, item in value.items()}
    if isinstance(value, list):
        return [earlier(item, seconds) for item in value]
    return value - seconds if name in MOMENTS and value else value


def let_two_minutes_pass(stack):
    stack.query("UPDATE game_presence SET heard_at = heard_at - interval '2 minutes'")
    for pk, state in stack.query("SELECT id, state FROM game_liveroom"):
        stack.query(
            "UPDATE game_liveroom SET state = %s, next_due_at = next_due_at - interval '2 minutes' "
            "WHERE id = %s",
            [json.dumps(earlier(json.loads(state), 120)), pk],
        )


@pytest.mark.parametrize("first", [["worker", "beat"], ["web", "web2"]], ids=["clock", "web"])
def test_everything_down_for_two_minutes(stack, match, first):
    match.vote()
    match.next_round()
    for process in reversed(stack.processes.values()):
        crash(process)
    stack["postgres"].start()
    let_two_minutes_pass(stack)
    stack["redis"].start()
    for group in (first, {"worker", "beat", "web", "web2"} - set(first)):
        for process in [stack[name].launch() for name in group]:
            process.wait_until_ready()
    for person in match.people:
        person.wait_until_offline(False)
        expect(person.room.get_by_text("Round 2 of 3")).to_be_visible()
        expect(person.box("Name")).to_have_value(listed("name", match.letter))
    match.write(match.guest, "City", listed("city", match.letter))
    match.stop()
    match.finish()
