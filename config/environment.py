"""Reading settings from environment variables."""

import math
import os

from django.core.exceptions import ImproperlyConfigured


def positive_number(name: str, default: float) -> float:
    text = os.environ.get(name) or str(default)
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not 0 < number < math.inf:
        raise ImproperlyConfigured(f"{name} must be a number above 0, not {text!r}.")
    return number
