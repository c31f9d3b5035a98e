"""Roughly how a word sounds, written alike for every script: zumba, зумба and 줌바 are one."""

import re
import unicodedata

# In order, so that a longer spelling is read before its parts.
DIGRAPHS = [
    (re.compile(spelling), sound)
    for spelling, sound in [
        ("(?<=[aeiou])y(?=[aeiou])", "l"),
        ("t?s?[cs]h|ç|d[jz]|дж|дз|c(?=[eiy])", "s"),
        ("ph", "p"),
        ("qu", "k"),
        ("x", "ks"),
        ("ee", "i"),
    ]
]
# Each sound, then what writes it in Latin letters, Cyrillic and jamo. The rest is silent.
SOUNDS = {
    "a": "aаяᅡᅣᅥᅧᅪ",
    "i": "eiyıеиыэᅢᅤᅦᅨᅬᅫᅰᅱᅴᅵ",
    "o": "ouwоуюᅩᅭᅮᅯᅲ",
    "p": "pfпфᄑᄈᆸᇁ",
    "b": "bvбвᄇ",
    "t": "tтᄐᄄᆺᇀᆮ",
    "d": "dдᄃ",
    "k": "kcqкᄏᄁᆨᆩᆿ",
    "g": "gгᄀ",
    "s": "szjсзжцчшщᄉᄊᄌᄍᄎᆽᆾ",
    "l": "lrлрᄅᆯ",
    "m": "mмᄆᆷ",
    "n": "nнᄂᆫᆼ",
}
_SOUND_OF = {letter: sound for sound, letters in SOUNDS.items() for letter in letters}
DOUBLED = re.compile(r"(.)\1+")
VOWELS = re.compile("[aio]+")


def sound(key: str) -> str:
    for spelling, its_sound in DIGRAPHS:
        key = spelling.sub(its_sound, key)
    sounds = (_SOUND_OF.get(letter, "") for letter in unicodedata.normalize("NFD", key))
    return DOUBLED.sub(r"\1", "".join(sounds))


def mumbled(key: str) -> str:
    """Its sound with every vowel the same."""
    return VOWELS.sub("a", sound(key))
