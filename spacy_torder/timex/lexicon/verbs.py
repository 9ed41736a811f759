"""The words that show a clause's tense."""

from .time_words import word_set

MODALS = word_set(
    """will 'll shall won't gonna upcoming let can could should must might would can't cannot
    shouldn't please"""
)
#: In the present tense, these tell of what is arranged: "the law takes effect in May".
TIMETABLED = word_set(
    """begins starts opens closes ends expires arrives leaves resumes returns runs takes goes comes
    meets faces flies gets becomes continues reopens retires travels speaks appears kicks hosts
    convenes reconvenes reconvene launches turns restarts performs graduates terminates departs
    premieres commences matures marries sails finishes happens plays"""
)
#: These are nouns too, so they count only after a plural subject: "my parents visit in May".
TIMETABLED_PLURAL = word_set(
    """begin start open close end expire arrive leave resume return go come meet fly reopen retire
    travel visit perform graduate depart finish take move"""
)
DEPARTING = word_set("leaving stepping retiring resigning quitting coming returning")
ANNOUNCING = word_set("said announced confirmed")
ARRANGING = DEPARTING | word_set(
    """going flying moving getting starting opening closing happening visiting
    arriving travelling traveling meeting having taking graduating launching"""
)
BE = word_set("is are am 're 'm isn't aren't")
PRESENT = BE | TIMETABLED
PAST = word_set(
    """was were wasn't weren't did didn't couldn't said told went came took made got gave left met
    began became broke brought bought built caught chose drew drove ate fell felt flew fled fought
    found froze grew heard held kept knew led lost paid ran rang rose sank sat saw sent shot slept
    sold spent spoke stole stood struck swept taught thought threw understood withdrew woke won wore
    wrote been born hit set put cut quit shut read hurt hid hung dug drank sang swam blew bit beat
    burst overran undertook oversaw upheld sought lay done gone seen taken given known written
    fallen risen laid lit rode shook slid swore tore forgot meant lent dealt wept stuck spun sprang
    shrank swung overtook overcame overthrew underwent rebuilt withheld forbade arose broken chosen
    driven drawn flown grown shown stolen thrown begun beaten spoken slain strode flung crept
    withdrawn forgotten frozen hidden struck sworn undergone"""
)
NOT_PAST = word_set("need feed speed indeed proceed exceed succeed hundred united red bed limited")
#: Before "to", "for" or "until", these point ahead even when they look like a past form.
PLANS = word_set(
    """expected expects expect scheduled rescheduled slated planned plans plan planning due set
    going likely hope hopes intend intends aim aims want wants need needs booked postponed
    adjourned delayed poised like promised agreed offered pledged vowed threatened rebooked has
    have decided preparing prepares ready hoped intended aimed anticipated forecast projected
    predicted"""
)
#: These point ahead across their object: "ordered the firm to pay by Friday".
REQUESTS = word_set("asked ordered urged instructed directed summoned invited required expects")
#: Each preposition's verbs, which put a thing off to the time that follows it.
DEFERRALS = {
    "for": word_set(
        """scheduled rescheduled planned called set booked listed arranged fixed pencilled penciled
        forecast slated"""
    ),
    "to": word_set("postponed moved pushed rescheduled delayed extended deferred adjourned"),
    "until": word_set(
        """postponed adjourned delayed deferred extended suspended bailed remanded given gave put
        pushed ordered has have"""
    ),
}
CHARGES = word_set("accused suspected charged convicted guilty blamed thanks thank sorry")
ADVERBS = word_set("be been being not also still already only just then now never all")
SUBJECTS = word_set(", i we you he she it they the there")
PERSONS = word_set("i we he she they")
#: Present forms that say nothing about the time in their object.
TIMELESS = ADVERBS | word_set(
    "say says think thinks believe believes know knows remember has have had ' 's and too both"
)
#: After these, a past form is a passive or an adjective, and the tense is on another word.
BEFORE_PARTICIPLE = MODALS | word_set(
    "is are the a an of with from for by its their his our my your get gets getting"
)
PAYABLE = word_set("payable due effective expiring maturing deadline pending")
#: What is spoken of only once it has happened: "will appeal against Monday's ruling".
MISHAPS = word_set(
    """attack attacks blast blasts explosion shooting shootings bombing bombings crash accident
    earthquake quake killing killings murder death deaths arrest arrests raid incident violence
    collapse fire outage tragedy disaster defeat loss peak stabbing burglary robbery assault theft
    collision"""
)
REPORTS = word_set("interview statement announcement letter filing")
OUTCOMES = MISHAPS | word_set(
    """ruling verdict win victory statement declaration comments remarks discovery close closing
    agreement letter email"""
)
FIXTURES = word_set(
    """election elections vote poll referendum meeting summit talks hearing trial deadline game
    match final race ceremony event launch session class exam party concert review show forecast"""
)
#: What follows these came first: "the cut comes after a loss in May".
SEQUELS = word_set("after following follows from since despite amid")
MARKERS = (
    MODALS
    | PRESENT
    | TIMETABLED_PLURAL
    | PAST
    | PLANS
    | REQUESTS
    | CHARGES
    | word_set("had see 's speaking according")
)
