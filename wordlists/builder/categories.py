"""The noun categories as WordNet 3.0 subtrees, the same for every language."""

from wordlists.builder.wordnet import Subtrees


def _names(text: str) -> tuple[str, ...]:
    return tuple(text.split())


# Not animal.n.01 itself: most of its children are roles, such as pest, mutant and survivor.
ANIMAL = Subtrees(
    roots=_names("chordate.n.01 invertebrate.n.01 domestic_animal.n.01 larva.n.01 game_bird.n.01"),
    pruned=_names("""
        racehorse.n.01 hack.n.06 hack.n.07 stepper.n.03 pacer.n.02 stablemate.n.01 gee-gee.n.01
        stalking-horse.n.04 post_horse.n.01 steeplechaser.n.01 fetus.n.01 feeder.n.01 stocker.n.01
        head.n.02 stray.n.01 hominid.n.01
    """),
)

# Fungi and seaweed are not plants to a botanist, but they grow, and players write them.
PLANT = Subtrees(
    roots=_names("""
        vascular_plant.n.01 houseplant.n.01 poisonous_plant.n.01 air_plant.n.01 wildflower.n.01
        bryophyte.n.01 edible_fruit.n.01 vegetable.n.01 edible_nut.n.01 agaric.n.02 bolete.n.01
        lichen.n.02 seaweed.n.01
    """),
    pruned=_names("""
        dried_fruit.n.01 julienne.n.01 raw_vegetable.n.01 french_fries.n.01 baked_potato.n.01
        home_fries.n.01 jacket.n.04 mashed_potato.n.01 windfall.n.01
    """),
)

# Buildings, rooms and roads are places, and so are left out with the rest of structure.n.01.
OBJECT = Subtrees(
    roots=_names("""
        container.n.01 conveyance.n.03 device.n.01 equipment.n.01 furnishing.n.02 implement.n.01
        toiletry.n.01 weaponry.n.01 ceramic.n.01 connection.n.03 article.n.02 block.n.01
        consumer_goods.n.01 drygoods.n.01 covering.n.02 adornment.n.01 fabric.n.01 fixture.n.01
        float.n.06 line.n.18 padding.n.01 plaything.n.01 sheet.n.06 strip.n.02 weight.n.04
        book.n.02 sculpture.n.01 map.n.01 coin.n.01 audio_system.n.01 movable_barrier.n.01
        fence.n.01 framework.n.03 signboard.n.01 tent.n.01 ladder.n.01 blockage.n.02
    """),
    pruned=_names("""
        fashion.n.04 grocery.n.02 mail.n.03 shipping.n.02 junction.n.01 circuit.n.01
        coating.n.01 knot.n.02 memory.n.04 reservoir.n.02 web_site.n.01
    """),
)

NOUN_CATEGORIES = {"animal": ANIMAL, "plant": PLANT, "object": OBJECT}
