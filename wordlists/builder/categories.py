"""The WordNet 3.0 subtrees that define the categories of nouns in every language."""

from wordlists.builder.sources.wordnet import Subtrees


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

PRODUCE = Subtrees(_names("edible_fruit.n.01 vegetable.n.01 edible_nut.n.01"), PLANT.pruned)

FOOD = Subtrees(
    roots=_names("food.n.02 foodstuff.n.02 nutriment.n.01 beverage.n.01"),
    pruned=_names("""
        vitamin.n.01 potion.n.01 ingesta.n.01 meal.n.01 slop.n.04 coloring.n.01 eater.n.02
        mess.n.03 wish-wash.n.01
    """),
)

CLOTHING = Subtrees(
    roots=_names("""
        garment.n.01 footwear.n.01 footwear.n.02 headdress.n.01 handwear.n.01 nightwear.n.01
        woman's_clothing.n.01 outerwear.n.01 protective_garment.n.01 uniform.n.01
    """)
)

VEHICLE = Subtrees(_names("vehicle.n.01 public_transport.n.01"), pruned=_names("rocket.n.01"))

SUBTREES = {
    "animal": ANIMAL,
    "plant": PLANT,
    "object": OBJECT,
    "food": FOOD,
    "produce": PRODUCE,
    "clothing": CLOTHING,
    "vehicle": VEHICLE,
}

# Kinds within the ones above, as roots and then, after a dash, what is pruned beside their whole's.
NARROWER = {
    "animal": {
        "mammal": "mammal.n.01",
        "bird": "bird.n.01",
        "fish": "fish.n.01",
        "insect": "insect.n.01 arachnid.n.01",
        "reptile": "reptile.n.01 amphibian.n.03 - dinosaur.n.01 pterosaur.n.01",
        "dinosaur": "dinosaur.n.01 pterosaur.n.01",
        "dog-breed": "dog.n.01 - pooch.n.01 cur.n.01 puppy.n.01 watchdog.n.02 seeing_eye_dog.n.01",
        "sea-creature": """whale.n.02 pinniped_mammal.n.01 echinoderm.n.01 cephalopod.n.01
            elasmobranch.n.01 anthozoan.n.01 sea_turtle.n.01 lobster.n.02 crab.n.01 flatfish.n.02
            scombroid.n.01 scorpaenoid.n.01 plectognath.n.01 wrasse.n.01 carangid_fish.n.01""",
    },
    "plant": {"tree": "tree.n.01", "flower": "flower.n.01 wildflower.n.01"},
    "produce": {
        "fruit": "edible_fruit.n.01",
        "vegetable": "vegetable.n.01",
        "nut": "edible_nut.n.01",
    },
    "food": {
        "dish": "dish.n.02",
        "soup": "soup.n.01 stew.n.02",
        "pasta": "pasta.n.02",
        "bread": "bread.n.01 pastry.n.02",
        "meat": "meat.n.01",
        "seafood": "seafood.n.01",
        "cheese": "cheese.n.01",
        "spice": "herb.n.02 spice.n.02",
        "sauce": "sauce.n.01 dip.n.04",
        "dessert": "dessert.n.01 cake.n.03",
        "drink": "beverage.n.01",
        "alcoholic-drink": "alcohol.n.01",
        "cocktail": "mixed_drink.n.01",
    },
    "object": {
        "furniture": "furniture.n.01",
        "appliance": "home_appliance.n.01",
        "utensil": "kitchen_utensil.n.01 cutlery.n.02",
        "tool": "tool.n.01",
        "fabric": "fabric.n.01",
        "weapon": "weapon.n.01",
        "jewelry": "jewelry.n.01",
    },
    "clothing": {"footwear": "footwear.n.02", "hat": "headdress.n.01"},
    "vehicle": {"boat": "vessel.n.02"},
}
# Only the English words of these are clean enough.
IN_ENGLISH = {
    "gem": "mineral.n.01 gem.n.02",
    "disease": "disease.n.01",
    "dance": "social_dancing.n.01",
    "card-game": "card_game.n.01",
}


def _subtrees(text: str, pruned: tuple[str, ...] = ()) -> Subtrees:
    roots, _, own_pruned = text.partition(" - ")
    return Subtrees(_names(roots), pruned + _names(own_pruned))


NARROW_SUBTREES = {
    slug: _subtrees(text, SUBTREES[whole].pruned)
    for whole, narrower in NARROWER.items()
    for slug, text in narrower.items()
}
ALL_SUBTREES = SUBTREES | NARROW_SUBTREES | {s: _subtrees(text) for s, text in IN_ENGLISH.items()}
