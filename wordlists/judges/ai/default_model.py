"""The model that `--ai` fetches: SmolLM3-3B by Hugging Face, under Apache 2.0."""

NAME = "SmolLM3-3B"
REPOSITORY = "ggml-org/SmolLM3-3B-GGUF"
FILE = "SmolLM3-Q4_K_M.gguf"
REVISION = "4965cb60b150737b68a0408c36aeefb65078f894"
SIZE = 1_915_305_312


def gigabytes(size: float = SIZE) -> str:
    return f"{size / 1e9:.1f} GB"
