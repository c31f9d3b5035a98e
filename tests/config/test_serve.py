import re
import socket
import stat
import subprocess
import sys

import httpx
import psutil
import pytest
from django.conf import settings

from config.cli import with_default_command
from config.web import network
from tests.support.client import Client
from tests.support.server import Server, environment, free_port, run_pensdown


def one_line(result):
    assert (result.returncode, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    return line


def listening(server):
    connections = psutil.Process(server.child.pid).net_connections()
    return [c.laddr.ip for c in connections if c.status == "LISTEN"]


@pytest.mark.parametrize(
    ("typed", "run"),
    [([], ["serve"]), (["--lan"], ["serve", "--lan"]), (["check"], ["check"]), (["-h"], ["-h"])],
)
def test_bare_pensdown_serves(typed, run):
    assert with_default_command(typed) == run


@pytest.mark.long
def test_manage_py_runs_the_same_commands(tmp_path):
    manage = [sys.executable, settings.ROOT / "manage.py", "help", "--commands"]
    listed = subprocess.check_output(manage, env=environment(PENSDOWN_DATA_DIR=tmp_path), text=True)
    assert listed == run_pensdown("help", "--commands", PENSDOWN_DATA_DIR=tmp_path).stdout
    assert "serve" in listed.split()


def test_it_serves_on_loopback_with_a_lasting_private_key_and_stops_cleanly(data_folder):
    key = data_folder / "secret-key"
    before = key.read_text()
    with Server(data_folder) as server:
        assert listening(server) == ["127.0.0.1"]
        assert httpx.get(f"{server.url}/static/js/room/main.js", trust_env=False).status_code == 200
        assert "DEBUG" not in httpx.get(f"{server.url}/nowhere", trust_env=False).text
        assert server.stop() == 0
    assert [line.split()[0] for line in server.output.splitlines() if line] == [
        "Pens",
        "Run",
        "For",
        "Stopped.",
    ]
    assert (key.read_text(), stat.S_IMODE(key.stat().st_mode)) == (before, 0o600)


@pytest.mark.long
def test_the_command_line_that_it_prints_reaches_the_same_site(data_folder):
    with Server(data_folder) as server:
        pass
    [line] = re.findall("commands as: (.*)", server.output)
    # One of Django's own commands, which know nothing of --data-dir.
    show = "shell -v0 -c 'from django.conf import settings; print(settings.DATA_DIR)'"
    typed = line.replace("COMMAND", show)
    folder = subprocess.check_output(typed, shell=True, env=environment(), text=True)
    assert folder.strip() == str(data_folder)


@pytest.mark.long
def test_lan_listens_everywhere_and_answers_to_this_computers_addresses(data_folder):
    with Server(data_folder, "--lan") as server:
        assert listening(server) == ["0.0.0.0"]
        for host in [*network.lan_addresses(), *network.host_names()]:
            assert httpx.get(server.url, headers={"Host": host}, trust_env=False).is_success
    if addresses := network.lan_addresses():
        assert f"http://{addresses[0]}:{server.port}/" in server.output
        assert "█" in server.output


def test_the_wifi_address_comes_before_bridges_and_tunnels():
    adapters = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "10.0.0.7")]
    assert network.likeliest_first(adapters) == ["10.0.0.7", "172.17.0.1"]


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run_pensdown("serve", "--port", port, "--data-dir", tmp_path)
    assert f"Port {port} is already in use" in one_line(result)


def test_an_unwritable_folder_gets_one_line(tmp_path):
    # File modes do not stop root, but nobody can make a folder inside a file.
    (tmp_path / "file").touch()
    result = run_pensdown(PENSDOWN_DATA_DIR=tmp_path / "file" / "data")
    assert "Cannot write to the data folder" in one_line(result)


@pytest.mark.long
def test_a_folder_in_use_gets_one_line(data_folder):
    with Server(data_folder):
        result = run_pensdown("serve", "--port", free_port(), "--data-dir", data_folder)
    assert "Another Pens Down server" in one_line(result)


def test_a_damaged_database_gets_one_line_and_is_left_alone(tmp_path):
    database = tmp_path / "pensdown.sqlite3"
    database.write_text("not a database" * 100)
    result = run_pensdown("serve", "--port", free_port(), "--data-dir", tmp_path)
    assert "Cannot use the database" in one_line(result)
    assert database.read_text() == "not a database" * 100


@pytest.mark.parametrize("halt", [Server.stop, Server.kill], ids=["ctrl-c", "kill"])
@pytest.mark.long
async def test_a_restart_resumes_the_round_with_time_to_finish(data_folder, halt):
    with Server(data_folder, time_scale=0.1) as server:
        host = await Client(server.url).create_room()
        await host.send("add_bot", level="easy")
        await host.send("start")
        await host.reach("writing")
        letter, sheet = host.pulse["letter"], ["kept", "", "", "", ""]
        await host.save(sheet)
        halt(server)
        server.start()
        host.saved = None
        await host.connect()
        await host.until(lambda: host.saved)
        await host.close()
    assert (host.pulse["phase"], host.pulse["letter"]) == ("writing", letter)
    assert host.seconds_left > 6
    assert host.saved["words"] == sheet
    assert "Traceback" not in server.output
