"""What the tests of the local judge use in place of a real model and its hub."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import gguf
import numpy as np
import psutil

from wordlists.judges.ai import default_model
from wordlists.judges.ai.local_prompt import PROMPTS

STAND_IN = {"PYTHONPATH": Path(__file__).with_name("stand_in_model")}
READY = "The AI judge is ready"


def stand_in_file(folder):
    """The settings that put the stand-in model on duty."""
    (folder / "Stand-in.gguf").write_bytes(b"GGUF")
    return STAND_IN | {"PENSDOWN_JUDGE_FILE": folder / "Stand-in.gguf"}


def model_processes(process):
    children = psutil.Process(process.child.pid).children()
    return [child for child in children if child.status() != psutil.STATUS_ZOMBIE]


def write_tiny_model(path):
    """A real GGUF with one layer of random weights, whose tokens are pieces of our prompts."""
    width, random = 32, np.random.default_rng(0)
    text = "".join(prompt.opening for prompt in PROMPTS).replace(" ", "▁")
    pieces = sorted({text[at : at + size] for at in range(len(text)) for size in range(1, 6)})
    tokens = ["<unk>", "<s>", "</s>", *(f"<0x{byte:02X}>" for byte in range(256)), *pieces]
    kinds = [gguf.TokenType.CONTROL] * 3 + [gguf.TokenType.BYTE] * 256
    kinds += [gguf.TokenType.NORMAL] * len(pieces)
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_block_count(1)
    writer.add_context_length(4096)
    writer.add_embedding_length(width)
    writer.add_feed_forward_length(width)
    writer.add_head_count(1)
    writer.add_layer_norm_rms_eps(1e-5)
    writer.add_tokenizer_model("llama")
    writer.add_token_list(tokens)
    writer.add_token_types(kinds)
    shapes = {"token_embd": (len(tokens), width), "output_norm": width}
    shapes |= {f"blk.0.{part}_norm": width for part in ("attn", "ffn")}
    squares = ("attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down")
    shapes |= {f"blk.0.{part}": (width, width) for part in squares}
    for name, shape in shapes.items():
        writer.add_tensor(f"{name}.weight", random.standard_normal(shape, np.float32))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path


class Hub(ThreadingHTTPServer):
    """It has only the default model's file, at the pinned revision. `may_send` holds it back."""

    def __init__(self, home):
        super().__init__(("127.0.0.1", 0), HubHandler)
        self.requests, self.status, self.may_send = [], 200, threading.Event()
        self.env = STAND_IN | {
            "HF_ENDPOINT": f"http://127.0.0.1:{self.server_port}",
            "HF_HUB_CACHE": home,
            "HF_HOME": home,
            "HF_TOKEN": "not-for-this",
        }

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.may_send.set()
        self.shutdown()
        self.server_close()


class HubHandler(BaseHTTPRequestHandler):
    PATH = f"/{default_model.REPOSITORY}/resolve/{default_model.REVISION}/{default_model.FILE}"
    CONTENT = b"GGUF" * 1000

    def do_HEAD(self):
        self.server.requests.append((self.command, self.headers["Authorization"]))
        self.send_response(self.server.status if self.path == self.PATH else 404)
        self.send_header("X-Repo-Commit", default_model.REVISION)
        self.send_header("ETag", f'"{"a" * 64}"')
        self.send_header("Content-Length", str(len(self.CONTENT)))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.server.may_send.wait(60)
        self.wfile.write(self.CONTENT)

    def log_message(self, *arguments):
        pass
