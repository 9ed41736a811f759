"""Words outside a time expression that speak for it or against it."""

from .time_words import MONTHS, PLURAL_UNITS, WEEKDAYS, word_set

#: Prepositions that are nearly always followed by a time when a time can be read there.
STRONG_PREPOSITIONS = word_set("in since during until till circa throughout")
PREPOSITIONS = STRONG_PREPOSITIONS | word_set(
    "on from by before after between through to for of around as into"
)
DETERMINERS = word_set("the a an its his her their our my your 's this that these those")
#: Words that end a noun phrase, because they can be no part of one.
FUNCTION_WORDS = (
    PREPOSITIONS
    | DETERMINERS
    | word_set(
        """and or but so when while if because though although at with without i we you he she it
        they there is are was were has have had will would can could may might should did do does
        not no then which who where than about over under up down out off too instead please sharp
        alone ahead unless"""
    )
) - {"'s"}
#: Words that go on to say which one is meant: "the year she was born".
RESTRICTORS = word_set("of - before after i we you he she they when")
MODALS = word_set("will 'll would could might may can should")

CURRENCIES = word_set("$ £ € ¥ ₹ # № usd eur gbp")
MEASURES = frozenset(PLURAL_UNITS) | word_set(
    """% ° percent per pct million billion trillion m km cm mm ft mi kg g mg mcg ml l lb lbs oz kw
    mw kwh hz khz mhz ghz kb mb gb tb ms px dpi rpm mph psi hp cc kcal x × metres meters kilometres
    kilometers miles feet foot yards inch inches acres hectares square sq tons tonnes kilos
    kilograms grams pounds ounces litres liters gallons barrels cup cups teaspoon teaspoons tsp
    tablespoon tablespoons tbsp dollars euros yen francs cents pence calories volts watts degrees
    points shares units words pages copies times bytes pixels mmhg ng pg ug µg μg iu ui mmol umol
    µmol μmol nmol pmol meq miu"""
)
#: Words that make the next number a name.
NUMBERED_THINGS = word_set("table figure fig page section chapter room suite route flight platform")
LABELS = NUMBERED_THINGS | word_set(
    """version v ver release build rev revision model type series no number highway bus line pages p
    pp verse article clause rule item order invoice ticket id code pin port error ext extension box
    form iso rfc resolution unit apartment gate windows office boeing score scored ratio odds scale
    level bp bug serial para paras paragraph pr issue runway runways"""
)
SCORING = word_set("won lost beat led trailed trailing leading drew win loss victory defeat vote")
QUANTIFYING = word_set(
    """about approximately nearly almost some roughly over than least only just all another total
    cost costs paid weighs employs employed estimated"""
)
#: Nouns whose value is a number: "a crowd of 1800", "the total was 1999".
AMOUNTS = word_set(
    """population total sum crowd audience attendance capacity score rating altitude elevation
    height depth length weight count balance pin code password number mileage salary fee bill"""
)
#: Plurals that a year describes more often than it counts them: "1990 levels".
DATED_PLURALS = word_set(
    """levels elections sales results figures earnings profits revenues operations prices taxes
    olympics championships finals accounts estimates forecasts emissions floods riots midterms"""
)
VERSIONS = word_set("version versions v ver build firmware patch")
TEMPERATURES = word_set("highs lows temperature temperatures temps")
DATE_LABELS = word_set("date dated dob due expires exp born died effective updated posted sent")
TITLES = word_set("mr mr. mrs mrs. ms ms. miss dr dr. aunt sister minister dear hi hello thanks")
BEFORE_PERSON = word_set("with named called said told asked met married thanked")
STREETS = word_set("street st road rd avenue ave boulevard lane drive broadway")
HUMAN_VERBS = word_set("said says told asked replied wrote smiled laughed thinks and who")
MEETING = word_set(
    """meet met meeting call start starts started begin begins began open opens leave leaves left
    arrive arrives arrived up back home there you me bed dinner lunch breakfast woke appointment"""
)
MIXING = word_set(
    """dilute diluted dilution mix mixed mixture ratio ratios scale titre titer titres titers odds
    randomised randomized randomly allocated assigned matched concentration"""
)
ACCUMULATING = word_set(
    """for of accumulated accrued logged flown had reported total totaled totalled took takes lasted
    spent with worked was were"""
)
#: What happened in a year of three digits.
HISTORIC_ACTS = word_set(
    """founded built rebuilt born died death sacked crowned conquered captured invaded destroyed
    fell killed defeated elected deposed consecrated established abandoned reigned ruled besieged
    burned burnt raided annexed converted mentioned recorded began ended"""
)
DOSING = word_set(
    """mg mcg g ml iu units po iv im sc tab tabs tablet tablets drops puffs orally dose prn take
    takes given prescribed"""
)
CLINICAL = DOSING | word_set(
    """pain cough fever headache vomiting diarrhoea diarrhea nausea rash sob symptoms unwell hx
    history patient pt review f/u antibiotics course"""
)
#: What a report is about, and so needs no date of its own.
MISHAPS = word_set("accident incident crash collision mishap")
#: These lend their day to "the morning of …".
DAY_EVENTS = MISHAPS | word_set(
    """admission surgery operation procedure discharge presentation arrival death birth attack
    battle fire murder shooting outage hearing trial election wedding"""
)
CALENDAR_NAMES = frozenset(MONTHS) | frozenset(WEEKDAYS)
