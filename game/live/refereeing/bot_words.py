"""Words for bots in a category that has no list: the model proposes, and each is then checked."""

import asyncio
from collections.abc import Sequence

from game.live.database import in_database
from game.live.refereeing import judges
from game.live.refereeing.referee import ListReferee, check_boxes
from game.rules.options import Category, Options
from game.rules.room import Room
from game.text import ANSWER_LENGTH
from wordlists.judges.ai.consultation import Consultation
from wordlists.judges.ai.model import Question
from wordlists.judges.ai.queue import Urgency
from wordlists.judges.rulings import Finding
from wordlists.languages.alphabets import ALPHABETS


async def propose(model: Consultation, room: Room, column: int) -> list[str]:
    options, letter = room.in_play, room.round.letter
    category = options.categories[column]
    name = judges.as_case(category, "", letter).category
    proposed = await model.propose(options.language, name, letter)
    words = await in_database(_fit_to_write, options, category, letter, proposed)
    questions = [Question(options.language, name, word) for word in words]
    known = await model.recall(questions)

    async def fits(question: Question) -> bool:
        ruling = known.get(question) or await model.rule(question, Urgency.BOT_WORDS)
        return ruling is not None and ruling.finding is Finding.VALID and not ruling.respelled

    verdicts = await asyncio.gather(*map(fits, questions))
    return [word for word, is_fitting in zip(words, verdicts, strict=True) if is_fitting]


def _fit_to_write(
    options: Options, category: Category, letter: str, words: Sequence[str]
) -> list[str]:
    """The words that start with the letter and are not offensive, without duplicates."""
    capitalised = ALPHABETS[options.language].capitalised
    boxes = [(category, capitalised(word.strip())) for word in words if len(word) <= ANSWER_LENGTH]
    [answers] = ListReferee().mask(options, [tuple(check_boxes(options.language, letter, boxes))])
    fit = {a.key: a.text for a in answers if a.starts and a.plausible and not a.unmasked}
    return list(fit.values())
