"""A stand-in for a language model's server, on loopback. The answers tell it how to behave."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

FAULTS = ("hang", "trickle", "busy", "babble")
SLOW_DOWN = '{"error": {"message": "Slow down"}}'


def completion(content):
    return json.dumps({"choices": [{"message": {"role": "assistant", "content": content}}]})


def verdict_on(text):
    return "valid" if "yes" in text.lower() else "invalid" if "nay" in text.lower() else "unsure"


def words_for(letter):
    """Of these, only the first is fit for a bot to write."""
    return [f"{letter}ay yes", f"{letter}ay nay", "9 yes"]


class StandIn(ThreadingHTTPServer):
    """An answer with "yes" in it is valid, one with "nay" invalid, and any other unsure.

    One that names a fault brings that on. `reply`, if set, is sent whatever was asked.
    """

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests, self.reply, self.status = [], None, 200
        self.closing = threading.Event()
        self.env = {"PENSDOWN_JUDGE_URL": self.url, "PENSDOWN_JUDGE_MODEL": "stand-in"}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.closing.set()
        self.shutdown()
        self.server_close()

    @property
    def asked(self):
        """The answers that it was asked about, apart from the test question."""
        return [each["answer"] for each in self.requests if each.get("answer", "Goat") != "Goat"]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        docket = json.loads(body["messages"][-1]["content"])
        self.server.requests.append({"path": self.path, "headers": self.headers, **body, **docket})
        fault = next((f for f in FAULTS if f in docket.get("answer", "").lower()), "answer")
        with suppress(ConnectionError):
            getattr(self, fault)(docket)

    def answer(self, docket):
        if "answer" in docket:
            reply = {"verdict": verdict_on(docket["answer"])}
        else:
            reply = {"words": words_for(docket["letter"])}
        self._send(self.server.status, self.server.reply or completion(json.dumps(reply)))

    def hang(self, docket):
        self.server.closing.wait(60)

    def trickle(self, docket):
        self._send(200, "")
        for _ in range(600):
            self.wfile.write(b" ")
            if self.server.closing.wait(0.1):
                return

    def busy(self, docket):
        self._send(429, SLOW_DOWN)

    def babble(self, docket):
        self._send(200, completion("As a language model, I love all of these words equally."))

    def log_message(self, *arguments):
        pass

    def _send(self, status, body):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(body.encode())
