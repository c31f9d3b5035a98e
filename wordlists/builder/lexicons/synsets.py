"""The kinds of each noun synset of WordNet 3.0, by which other languages are sorted too."""

from collections import defaultdict

from wordlists.builder.categories import SUBTREES
from wordlists.builder.lexicons.senses import Meaning, perhaps, plainly
from wordlists.builder.sources.wordnet import Subtrees, WordNet
from wordlists.categories.kinds import Kind


def _under(roots: str, pruned: str = "") -> Subtrees:
    return Subtrees(tuple(roots.split()), tuple(pruned.split()))


PLAINLY = {Kind(category): subtrees for category, subtrees in SUBTREES.items()} | {
    Kind.PROFESSION: _under(
        """employee.n.01 skilled_worker.n.01 professional.n.01 scientist.n.01 artist.n.01
        entertainer.n.01 writer.n.01 engineer.n.01 merchant.n.01 lawman.n.01 farmer.n.01
        maker.n.01 architect.n.01""",
        pruned="veteran.n.01 veteran.n.02 volunteer.n.01",
    ),
    Kind.SPORT: _under("sport.n.01 martial_art.n.01"),
    Kind.COLOR: _under("chromatic_color.n.01 achromatic_color.n.01"),
    Kind.BODY_PART: _under("body_part.n.01"),
    Kind.INSTRUMENT: _under("musical_instrument.n.01"),
}
PERHAPS = {
    Kind.ANIMAL: _under("animal.n.01 microorganism.n.01"),
    Kind.PLANT: _under("plant.n.02 fungus.n.01 alga.n.01 fruit.n.01 herb.n.02"),
    Kind.PRODUCE: _under("fruit.n.01 herb.n.02"),
    Kind.FOOD: _under(
        """fish.n.01 mollusk.n.01 crustacean.n.01 game_bird.n.01 ruminant.n.01 equine.n.01
        swine.n.01 leporid.n.01 crocodilian_reptile.n.01 turtle.n.02 frog.n.01 waterfowl.n.01
        meal.n.01 vitamin.n.01"""
    ),
    Kind.PROFESSION: _under(
        """worker.n.01 creator.n.02 communicator.n.01 expert.n.01 businessperson.n.01 leader.n.01
        athlete.n.01 defender.n.01 adjudicator.n.01"""
    ),
    Kind.SPORT: _under("game.n.01 dancing.n.01 exercise.n.01 race.n.02"),
    Kind.COLOR: _under("color.n.01"),
    Kind.BODY_PART: _under("body_covering.n.01"),
    Kind.CLOTHING: _under(
        """clothing.n.01 jewelry.n.01 cloth_covering.n.01 fabric.n.01 button.n.01 buckle.n.01
        slide_fastener.n.01 pocket.n.01"""
    ),
    Kind.VEHICLE: _under("conveyance.n.03 water_travel.n.01"),
    Kind.TANGIBLE: _under("publication.n.01 document.n.02 currency.n.01 card.n.01 drug.n.01"),
}
# For a synset that is in none of the above, the first that holds it.
OTHERWISE = {
    Kind.BUILDING: _under("structure.n.01 facility.n.01 way.n.06"),
    Kind.MYTH: _under("imaginary_being.n.01 spiritual_being.n.01"),
    Kind.PLANT_PART: _under("plant_part.n.01"),
    Kind.BYSTANDER: _under(
        """relative.n.01 inhabitant.n.01 national.n.01 bad_person.n.01 unwelcome_person.n.01
        unfortunate.n.01 juvenile.n.01 friend.n.01 lover.n.01 consumer.n.01 nonworker.n.01"""
    ),
    Kind.TERRAIN: _under(
        """geological_formation.n.01 body_of_water.n.01 land.n.04 vegetation.n.01
        atmospheric_phenomenon.n.01 celestial_body.n.01"""
    ),
}
# And failing those, by lexicographer file. The rest are abstract.
TOPICS = {
    4: Kind.ACTIVITY,
    5: Kind.BODY_PART,
    6: Kind.TANGIBLE,
    8: Kind.BODY_PART,
    13: Kind.FOOD,
    15: Kind.TERRAIN,
    17: Kind.TANGIBLE,
    18: Kind.PERSON,
    20: Kind.PLANT,
    27: Kind.SUBSTANCE,
}
ANIMAL_TOPIC = 5
INSTANCES = {
    Kind.CITY: _under("municipality.n.01 capital.n.03 port.n.01 village.n.02"),
    Kind.COUNTRY: _under("country.n.02"),
    Kind.REGION: _under("region.n.03 island.n.01 continent.n.01 archipelago.n.01"),
    Kind.LANDMARK: _under(
        "geological_formation.n.01 body_of_water.n.01 celestial_body.n.01 structure.n.01"
    ),
}


def meanings(wordnet: WordNet) -> dict[str, Meaning]:
    """By offset."""
    found: dict[str, Meaning] = defaultdict(Meaning)
    for table, meaning in ((PLAINLY, plainly), (PERHAPS, perhaps)):
        for kind, subtrees in table.items():
            for offset in wordnet.offsets(subtrees):
                found[offset] |= meaning(kind)
    otherwise, classes = _first_kinds(wordnet, OTHERWISE), _first_kinds(wordnet, INSTANCES)
    for offset, synset in wordnet.synsets.items():
        if synset.instance_of:
            kinds = [classes[parent] for parent in synset.instance_of if parent in classes]
            found[offset] = perhaps(*kinds or [Kind.PROPER])
        elif offset not in found:
            is_taxon = synset.topic == ANIMAL_TOPIC and synset.lemmas[0][0].isupper()
            topic = Kind.ANIMAL if is_taxon else TOPICS.get(synset.topic, Kind.ABSTRACT)
            found[offset] = perhaps(otherwise.get(offset, topic))
    return dict(found)


def _first_kinds(wordnet: WordNet, table: dict[Kind, Subtrees]) -> dict[str, Kind]:
    return {o: kind for kind, trees in reversed(table.items()) for o in wordnet.offsets(trees)}
