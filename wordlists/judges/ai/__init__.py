"""The AI judge: a language model, on this computer or behind an endpoint."""
