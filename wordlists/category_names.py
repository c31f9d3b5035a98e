"""What the built-in categories are called, so that a typed one can use its list. Model-written."""

from functools import cache

from wordlists.alphabets import ALPHABETS

# Only names that mean the whole category: "Bird" is not Animal, and "Fruit" is not Produce.
NAMES = {
    "name": """
        name, names, first name, first names, given name, given names, forename;
        isim, isimler, ad, adlar, insan ismi, kişi adı;
        nombre, nombres, nombre propio, nombre de pila, nombre de persona; prénom, prénoms;
        имя, имена; 이름, 사람 이름""",
    "city": """
        city, cities, town, towns, city or town; şehir, şehirler, kentler; ciudad, ciudades;
        ville, villes; город, города; 도시, 도시 이름""",
    "animal": """
        animal, animals, creature, creatures; hayvan, hayvanlar; animales; animaux;
        животное, животные; 동물, 동물 이름""",
    "plant": """
        plant, plants; bitki, bitkiler; planta, plantas; plante, plantes, végétal, végétaux;
        растение, растения; 식물, 식물 이름""",
    "object": """
        object, objects, thing, things, item, items; eşya, eşyalar, nesne, nesneler;
        cosa, cosas, objeto, objetos; objet, objets, chose, choses; предмет, предметы, вещь, вещи;
        물건, 사물""",
    "country": """
        country, countries, nation, nations; ülke, ülkeler; país, países; pays; страна, страны;
        나라, 국가, 나라 이름""",
    "food": """
        food, foods, food or drink, food and drink, food & drink; yemek, yemekler, yiyecek,
        yiyecekler; comida, comidas, alimento, alimentos; aliment, aliments, nourriture;
        еда, пища, продукты; 음식, 먹을거리, 음식 이름""",
    "color": """
        color, colors, colour, colours; renk, renkler; colores; couleur, couleurs; цвет, цвета;
        색, 색깔, 색상""",
    "produce": """
        produce, fruit or vegetable, fruit/vegetable, fruits and vegetables, fruits & vegetables,
        fruit and veg, fruit or veg, fruit/veg; meyve veya sebze, meyve sebze, sebze meyve;
        fruta o verdura, frutas y verduras, fruta/verdura; fruit ou légume, fruits et légumes,
        fruit/légume; фрукт или овощ, фрукты и овощи, овощи и фрукты; 과일이나 채소, 과일 채소""",
    "profession": """
        profession, professions, job, jobs, occupation, occupations; meslek, meslekler;
        profesión, profesiones, oficio, oficios; métier, métiers; профессия, профессии; 직업""",
    "sport": """
        sport, sports; spor, sporlar, spor dalı; deporte, deportes; спорт, вид спорта, виды спорта;
        스포츠, 운동, 운동 종목""",
    "body-part": """
        body part, body parts, part of the body, parts of the body; vücut bölümü, vücudun bölümleri;
        parte del cuerpo, partes del cuerpo; partie du corps, parties du corps;
        часть тела, части тела; 신체 부위, 신체""",
    "clothing": """
        clothing, clothes, item of clothing, garment; giysi, giysiler, kıyafet, kıyafetler, giyecek;
        ropa, prenda, prendas, prenda de vestir; vêtement, vêtements, habit, habits; одежда;
        옷, 의류""",
    "vehicle": """
        vehicle, vehicles, transport, means of transport; taşıt, taşıtlar, ulaşım aracı;
        vehículo, vehículos, transporte, medio de transporte; véhicule, véhicules,
        moyen de transport; транспорт, транспортное средство; 탈것, 교통수단""",
    "instrument": """
        instrument, instruments, musical instrument, musical instruments; çalgı, çalgılar,
        müzik aleti, müzik aletleri, enstrüman; instrumento, instrumentos, instrumento musical;
        instrument de musique; музыкальный инструмент, музыкальные инструменты; 악기""",
    "surname": """
        surname, surnames, last name, last names, family name; soyadı, soyad, soyisim;
        apellido, apellidos; nom de famille; фамилия, фамилии; 성씨""",
}
# These mean something else in another of the languages.
ONLY_IN = {"ad": "tr", "nombre": "es", "nombres": "es", "habit": "fr", "habits": "fr"}


def name_key(name: str) -> str:
    """Equal for names that differ only in case, accents, spacing or punctuation."""
    return ALPHABETS["en"].key(name) or name


def built_in_called(name: str, language: str) -> str:
    """The slug of the built-in category with this name in any language, or ""."""
    key = name_key(name)
    return _slugs().get(key, "") if ONLY_IN.get(key, language) == language else ""


def built_in_names(language: str = "") -> dict[str, str]:
    """Each slug by the keys of its names: those that hold in a word language, or else all."""
    names = _slugs().items()
    return {key: slug for key, slug in names if language in ("", ONLY_IN.get(key, language))}


@cache
def _slugs() -> dict[str, str]:
    return {
        name_key(name): slug
        for slug, names in NAMES.items()
        for name in names.replace(";", ",").split(",")
    }
