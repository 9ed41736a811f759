"""The names of holidays."""

FIXED_HOLIDAYS = {
    "New Year's Day": (1, 1), "Australia Day": (1, 26), "Valentine's Day": (2, 14),
    "Saint Patrick's Day": (3, 17), "April Fools' Day": (4, 1), "Anzac Day": (4, 25),
    "May Day": (5, 1), "Juneteenth": (6, 19), "Canada Day": (7, 1), "Independence Day": (7, 4),
    "Bastille Day": (7, 14), "Halloween": (10, 31), "Guy Fawkes Night": (11, 5),
    "Armistice Day": (11, 11), "Christmas Day": (12, 25), "New Year's Eve": (12, 31),
    "Groundhog Day": (2, 2), "International Women's Day": (3, 8), "Earth Day": (4, 22),
    "Saint George's Day": (4, 23), "Cinco de Mayo": (5, 5), "All Saints' Day": (11, 1),
}  # fmt: skip
# The library's name for each, and a country that keeps it.
MOVING_HOLIDAYS = {
    "Thanksgiving Day": "US", "Memorial Day": "US", "Labor Day": "US", "Columbus Day": "US",
    "Martin Luther King Jr. Day": "US", "Washington's Birthday": "US",
    "Mother's Day": "US", "Father's Day": "US", "Chinese New Year": "SG", "Diwali": "SG",
    "Eid al-Fitr": "SG", "Eid al-Adha": "SG", "Pesach": "IL", "Rosh Hashanah": "IL",
    "Yom Kippur": "IL", "Hanukkah": "IL",
}  # fmt: skip
