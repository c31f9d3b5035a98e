"""What an operator relies on."""

import subprocess
import sys

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.client import Client
from tests.support.server import free_port, run_pensdown, wait_until
from tests.support.stack import program


def metrics(process):
    text = httpx.get(f"{process.metrics_url}/metrics", trust_env=False).text
    samples = (s for family in text_string_to_metric_families(text) for s in family.samples)
    return {(sample.name, *sample.labels.values()): sample.value for sample in samples}


def is_healthy(stack, service):
    """Run the service's health check from docker-compose.yml."""
    kind, *words = stack.services[service]["healthcheck"]["test"]
    if kind == "CMD-SHELL":
        command = ["sh", "-c", words[0].replace("/tmp/alive", str(stack[service].alive_file))]
    else:
        command = [
            sys.executable,
            words[1],
            words[2].replace("http://127.0.0.1:8000", stack[service].url),
        ]
    return subprocess.run(command, capture_output=True).returncode == 0


def test_processes_that_start_together_prepare_the_database_once(stack):
    assert stack.output.count("Setting up the database") == 1
    assert sum("Loading the word lists" in p.output for p in stack.processes.values()) == 1


def test_the_health_checks_pass_until_the_clock_stops(stack):
    assert stack.health().json() == {"database": "ok", "clock": "ok", "redis": "ok"}
    assert all(is_healthy(stack, service) for service in ("web", "worker", "beat"))
    stack["beat"].kill()
    wait_until(lambda: stack.health().status_code == 503)
    assert stack.health().json() == {"database": "ok", "clock": "failing", "redis": "ok"}
    assert not is_healthy(stack, "web")


async def test_metrics_and_logs_tell_of_a_room(stack):
    host = await Client(stack["web"].url).create_room()
    await host.send("add_bot", level="easy")
    await host.send("start")
    await host.reach("writing")
    web, worker = metrics(stack["web"]), metrics(stack["worker"])
    await host.close()
    assert web["pensdown_sockets",] == 1
    assert web["pensdown_rooms",] == stack.query("SELECT count(*) FROM game_liveroom")[0][0]
    assert web["pensdown_command_seconds_count", "start"] >= 1
    assert worker["pensdown_timer_lateness_seconds_count",] >= 1
    assert web["pensdown_timer_lateness_seconds_count",] == 0
    assert f"Room {host.code}: match 1 started" in stack["web"].output
    assert host.http.cookies["pensdown_session"] not in stack.output


def test_the_worker_expires_rooms_and_guests(stack):
    with httpx.Client(base_url=stack["web"].url, trust_env=False) as http:
        token = http.get("/").cookies["pensdown_csrf"]
        http.post("/", data={"csrfmiddlewaretoken": token, "name": "Long gone"})
    [(player,)] = stack.query("SELECT id FROM accounts_player WHERE name = 'Long gone'")
    [(room,)] = stack.query("SELECT room_id FROM game_presence WHERE player_id = %s", [player])
    stack.query("UPDATE game_presence SET heard_at = '2020-01-01' WHERE room_id = %s", [room])
    stack.query("UPDATE game_liveroom SET next_due_at = now() WHERE id = %s", [room])
    wait_until(lambda: not stack.query("SELECT 1 FROM game_liveroom WHERE id = %s", [room]))

    stack.query("UPDATE accounts_player SET seen_at = '2020-01-01' WHERE id = %s", [player])
    send = "from config.celery import app; app.send_task(app.conf.beat_schedule['tidy']['task'])"
    assert run_pensdown("shell", "-c", send, **stack.env).returncode == 0
    wait_until(lambda: not stack.query("SELECT 1 FROM accounts_player WHERE id = %s", [player]))


@pytest.mark.parametrize("command", ["serve", "worker"])
@pytest.mark.parametrize(
    ("setting", "secret"), [("DATABASE_URL", "POSTGRES_PASSWORD"), ("REDIS_URL", "REDIS_PASSWORD")]
)
def test_a_wrong_password_stops_the_start_and_is_not_shown(stack, command, setting, secret):
    env = stack.env | {setting: stack.env[setting].replace(stack.secrets[secret], "hunter22")}
    result = run_pensdown(command, *(["--port", free_port()] * (command == "serve")), **env)
    [line] = result.stderr.splitlines()
    assert (result.returncode, setting in line, "hunter22" in line) == (1, True, False)


async def test_a_pg_dump_taken_in_mid_round_plays_on_in_a_new_database(stack):
    host = Client(stack["web"].url)
    await host.sign_up("backed-up")
    await host.create_room()
    await host.send("add_bot", level="easy")
    await host.send("start")
    await host.reach("writing")
    sheet = ["kept", "", "", "", ""]
    await host.save(sheet)
    await host.socket.close()

    url = stack.env["DATABASE_URL"]
    restored = url.removesuffix("pensdown") + "restored"
    dump = subprocess.check_output([program("pg_dump"), "--format=custom", url])
    stack.query("CREATE DATABASE restored")
    restore = [program("pg_restore"), "--no-owner", "--single-transaction", "--dbname", restored]
    subprocess.run(restore, input=dump, check=True)

    web = stack.add("web", DATABASE_URL=restored, REDIS_URL=stack.env["REDIS_URL"][:-1] + "1")
    host.url, host.saved = web.wait_until_ready().url, None
    await host.connect()
    await host.until(lambda: host.saved)
    await host.close()
    assert (host.pulse["phase"], host.pulse["host"], host.saved["words"]) == (
        "writing",
        True,
        sheet,
    )
    assert "Loading the word lists" not in web.output


@pytest.mark.parametrize("name", ["web", "worker", "beat"])
def test_a_process_stops_cleanly_when_docker_asks(stack, name):
    earlier = len(stack[name].output)
    stack[name].child.terminate()
    assert stack[name].child.wait(10) == 0
    assert "Traceback" not in stack[name].output[earlier:]
