"""Random rooms across web processes, and the judge in the worker."""

from tests.stack.test_operation import metrics
from tests.support import disputes


def urls(stack):
    return [stack["web"].url, stack["web2"].url]


async def test_fifty_people_searching_through_two_processes_are_each_seated_once(stack):
    await disputes.assert_fifty_searchers_are_seated_once(urls(stack))


async def test_a_faulty_endpoint_holds_up_no_other_room(stack, model):
    await disputes.assert_faults_hold_up_no_other_room(urls(stack), model)
    assert metrics(stack["worker"])["pensdown_judge_seconds_count",] == 10
    assert metrics(stack["web"])["pensdown_judge_seconds_count",] == 0
