"""A stand-in for a language model's server, on loopback. The answers tell it how to behave."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

FAULTS = ("hang", "trickle", "busy", "babble")
REASON = "<b>x</b> {{ x }} says the model"


def completion(content):
    return json.dumps({"choices": [{"message": {"role": "assistant", "content": content}}]})


class StandIn(ThreadingHTTPServer):
    """An answer with "yes" in it is valid, one with "nay" invalid, and any other unsure.

    One that names a fault brings that on. `reply`, if set, is sent whatever was asked.
    """

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests, self.reply = [], None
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
        """The answers of each request."""
        return [
            [each["answer"] for each in request["answers"].values()] for request in self.requests
        ]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        docket = json.loads(body["messages"][-1]["content"])
        self.server.requests.append({"path": self.path, "headers": self.headers, **body, **docket})
        texts = {number: each["answer"].lower() for number, each in docket["answers"].items()}
        fault = next((f for f in FAULTS if any(f in text for text in texts.values())), "answer")
        with suppress(ConnectionError):
            getattr(self, fault)(texts)

    def answer(self, texts):
        def verdict(text):
            return "valid" if "yes" in text else "invalid" if "nay" in text else "unsure"

        rulings = {n: {"reason": REASON, "verdict": verdict(text)} for n, text in texts.items()}
        self._send(200, self.server.reply or completion(json.dumps(rulings)))

    def hang(self, texts):
        self.server.closing.wait(60)

    def trickle(self, texts):
        self._send(200, "")
        for _ in range(600):
            self.wfile.write(b" ")
            if self.server.closing.wait(0.1):
                return

    def busy(self, texts):
        self._send(429, '{"error": {"message": "Slow down"}}')

    def babble(self, texts):
        self._send(200, completion("As a language model, I love all of these words equally."))

    def log_message(self, *arguments):
        pass

    def _send(self, status, body):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(body.encode())
