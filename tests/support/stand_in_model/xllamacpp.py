"""Stands in for llama.cpp when this folder is on PYTHONPATH. The answer tells it how to behave.

One with "yes" in it is valid, one with "nay" invalid, and any other unsure. "crash" kills it.
"""

import math
import os
import re
from unittest.mock import MagicMock

CommonParams = llama_load_mode = llama_flash_attn_type = MagicMock()


class Server:
    def __init__(self, parameters):
        pass

    def handle_completions(self, request):
        asked = request["prompt"].rpartition("\n")[2]
        if "crash" in asked:
            os.abort()
        if letter := re.search(r"\((\w)\):$", asked):
            words = f" {letter[1]}ay yes, {letter[1]}ay nay, 9 yes"
            return {"choices": [{"text": words, "finish_reason": "stop"}]}
        yes = 0.999 if "yes" in asked else 0.001 if "nay" in asked else 0.5
        top = [{"token": " Yes", "logprob": math.log(yes)}]
        top += [{"token": " No", "logprob": math.log(1 - yes)}]
        return {"choices": [{"text": " so", "logprobs": {"content": [{"top_logprobs": top}]}}]}
