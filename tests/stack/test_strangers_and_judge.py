"""Random rooms across web processes, and the judge in the worker."""

from tests.stack.test_operation import metrics
from tests.support import disputes
from tests.support.local_model import READY, Hub
from tests.support.server import wait_until


def urls(stack):
    return [stack["web"].url, stack["web2"].url]


async def test_fifty_people_searching_through_two_processes_are_each_seated_once(stack):
    await disputes.assert_fifty_searchers_are_seated_once(urls(stack))


async def test_a_faulty_endpoint_holds_up_no_other_room(stack, model):
    await disputes.assert_faults_hold_up_no_other_room(urls(stack), model)
    assert metrics(stack["worker"])["pensdown_judge_seconds_count",] == 10
    assert metrics(stack["web"])["pensdown_judge_seconds_count",] == 0


async def test_the_judge_service_hears_every_room_until_it_stops(stack, model, tmp_path):
    async def table_when_the_lobby_names(name):
        async with disputes.clients(urls(stack), 2) as [host, guest]:
            await host.create_room()
            await host.send("options", rule_set="stop")
            await host.until(lambda: any(f"model {name}." in frame for frame in host.frames))
            await host.socket.close()
            await disputes.dispute(host, guest, f"yes {name}")
            return (await disputes.outcome(guest))[0]

    with Hub(tmp_path) as hub:
        hub.may_send.set()
        judge = stack.add("judge", **hub.env, PENSDOWN_DATA_DIR=tmp_path)
        wait_until(lambda: READY in judge.output)
    for _ in range(2):
        assert "it fits the category" in await table_when_the_lobby_names("SmolLM3-3B")
    assert not [answer for answer in model.asked if "SmolLM3" in answer]
    judge.stop()
    assert "it fits the category" in await table_when_the_lobby_names("stand-in")
