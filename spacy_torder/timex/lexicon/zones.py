"""The names of time zones."""

from .time_words import table

#: What a name may stand for: offsets as ISO 8601 writes them, or a region, whose offset depends on
#: the date. "Local time" stands for none.
Zone = tuple[str, ...]

UTC: Zone = ("Z",)
_OFFSETS = table({
    "utc|gmt|z|zulu|universal time|coordinated universal time|greenwich mean time": "Z",
    "bst|british summer time|cet|central european time|wat": "+01:00",
    "cest|central european summer time|eet|sast": "+02:00", "eest|msk": "+03:00",
    "pkt": "+05:00", "india standard time|indian standard time": "+05:30", "ict|wib": "+07:00",
    "sgt|hkt|awst|china standard time": "+08:00", "jst|kst|japan standard time": "+09:00",
    "acst": "+09:30", "aest": "+10:00", "acdt": "+10:30", "aedt": "+11:00", "nzst": "+12:00",
    "nzdt": "+13:00", "brt|adt": "-03:00", "edt": "-04:00", "est|cdt": "-05:00", "mdt": "-06:00",
    "mst|pdt": "-07:00", "pst|akdt": "-08:00", "akst": "-09:00", "hst": "-10:00",
})  # fmt: skip
_STANDARD_HOURS = table({
    "atlantic": -4, "eastern": -5, "central": -6, "mountain": -7, "pacific": -8,
    "alaska|alaskan": -9, "hawaii|hawaiian|hawaii-aleutian": -10,
})  # fmt: skip
_HOURS_ADDED = table({
    "standard time": 0, "daylight time|daylight saving time|daylight savings time": 1,
})  # fmt: skip
_REGIONS = table({
    "et|eastern|eastern time": "America/New_York", "ct|central time": "America/Chicago",
    "mt|mountain time": "America/Denver", "pt|pacific|pacific time": "America/Los_Angeles",
    "uk time": "Europe/London", "beijing time": "Asia/Shanghai", "india time": "Asia/Kolkata",
    "japan time": "Asia/Tokyo", "washington time": "America/New_York",
    "houston time": "America/Chicago", "california time": "America/Los_Angeles",
})  # fmt: skip
#: Each is known by this name, and as "Berlin time".
_CITIES = """America/New_York America/Chicago America/Denver America/Los_Angeles America/Toronto
    America/Vancouver America/Sao_Paulo Europe/London Europe/Dublin Europe/Paris Europe/Berlin
    Europe/Brussels Europe/Amsterdam Europe/Madrid Europe/Rome Europe/Zurich Europe/Stockholm
    Europe/Copenhagen Europe/Oslo Europe/Warsaw Europe/Kyiv Europe/Moscow Europe/Istanbul
    Africa/Cairo Africa/Lagos Africa/Nairobi Africa/Johannesburg Asia/Jerusalem Asia/Baghdad
    Asia/Dubai Asia/Kolkata Asia/Bangkok Asia/Singapore Asia/Hong_Kong Asia/Shanghai Asia/Seoul
    Asia/Tokyo Australia/Sydney Australia/Melbourne Pacific/Auckland""".split()  # noqa: SIM905

ZONES: dict[str, Zone] = {
    **{name: (meaning,) for name, meaning in (_OFFSETS | _REGIONS).items()},
    **{
        f"{region} {season}": (f"{hours + added:+03}:00",)
        for region, hours in _STANDARD_HOURS.items()
        for season, added in _HOURS_ADDED.items()
    },
    **{city.lower(): (city,) for city in _CITIES},
    **{f"{city.partition('/')[2].replace('_', ' ').lower()} time": (city,) for city in _CITIES},
    "ist": ("+05:30", "+01:00", "+02:00"),
    "cst": ("-06:00", "+08:00"),
    "ast": ("-04:00", "+03:00"),
    "local time": (),
    "local": (),
    "lt": (),
}
